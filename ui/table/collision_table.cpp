#include "ui/table/collision_table.h"

#include "core/balls/census.h"
#include "core/io/collision_csv.h"
#include "ui/forms/number_field.h"
#include "ui/table/fitted_table.h"
#include "ui/table/window_model.h"
#include "ui/text/cell_text.h"
#include "ui/text/labels.h"
#include "ui/text/number_text.h"
#include "ui/theme/icons.h"
#include "ui/worker/controller.h"

#include <QAction>
#include <QCheckBox>
#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScrollBar>
#include <QToolButton>

namespace carom::ui {
namespace {

/// The scroll bar's positions; with more rows than this, each stands for many.
constexpr long barPositions = 1'000'000;
/// Rows fetched either side of those in view, so that scrolling seldom waits.
constexpr long spareRows = 48;
/// Between two refreshes while the run plays. Rows that change faster cannot be read.
constexpr int tableRestMilliseconds = 150;

} // namespace

CollisionTable::CollisionTable(Controller& controller, QWidget* parent)
    : QWidget(parent), controller_(controller), fetcher_(controller), copier_(controller) {
    setObjectName("collisionTable");
    buildWidgets();
    connectWidgets();
    rest_.setSingleShot(true);
    rest_.setInterval(tableRestMilliseconds);
    connect(&rest_, &QTimer::timeout, this, &CollisionTable::refresh);
    connect(&controller, &Controller::viewChanged, this, &CollisionTable::refreshSoon);
    connect(&controller, &Controller::sceneStarted, this, &CollisionTable::startScene);
    connect(&controller.document(), &Document::secretsChanged, this, &CollisionTable::refresh);
    connect(&fetcher_, &PageFetcher::fetched, this, &CollisionTable::takePage);
    connect(&fetcher_, &PageFetcher::failed, this, [this] { failed_ = true; });
    for (const PageFetcher* fetcher : {&fetcher_, &copier_})
        connect(fetcher, &PageFetcher::failed, this,
                [this](const QString& reason) { notice_->setText(asSentence(reason)); });
    connect(
        &copier_, &PageFetcher::fetched, this, [this](const std::shared_ptr<const RowPage>& page) {
            QStringList header;
            for (const std::string_view column : collisionColumns(page->script.scene->experiment()))
                header.append(toQString(column));
            QString text = spreadsheetLine(header);
            for (const TableRow& row : page->rows) {
                QStringList cells = row.cells;
                for (int column = 0; column < cells.size(); ++column)
                    if (model_->hidesColumn(column))
                        cells[column] = "?";
                text += spreadsheetLine(cells);
            }
            QGuiApplication::clipboard()->setText(text);
            notice_->setText(tr("Rows copied: %1").arg(page->rows.size()));
        });
}

void CollisionTable::buildWidgets() {
    model_ = new WindowModel(this);
    view_ = new FittedTable;
    view_->setObjectName("collisionRows");
    view_->setAccessibleName(tr("Collisions"));
    view_->setModel(model_);
    view_->setSelectionMode(QAbstractItemView::NoSelection); // a selection outlasts the window
    view_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view_->setAutoScroll(false);
    view_->setWordWrap(false);
    view_->setTextElideMode(Qt::ElideMiddle);
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    bar_ = new QScrollBar(Qt::Vertical);
    bar_->setObjectName("collisionScrollBar");
    bar_->setContextMenuPolicy(Qt::NoContextMenu);

    follow_ = new QCheckBox(tr("Follow playback"));
    follow_->setObjectName("followPlayback");
    follow_->setChecked(true);
    allDigits_ = new QCheckBox(tr("All digits"));
    allDigits_->setObjectName("allDigits");
    goTo_ = new NumberField;
    goTo_->setObjectName("goToRow");
    goTo_->setAccessibleName(tr("Go to row"));
    goTo_->setCompact(true);
    goTo_->setRange({.least = 1, .whole = true});
    goTo_->setNumber(1.0);
    goTo_->setFixedWidth(150);
    status_ = plainLabel();
    status_->setObjectName("rowCount");
    notice_ = helpLabel();
    notice_->setObjectName("tableNotice");
    notice_->setWordWrap(false);
    notice_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* copy = new QAction(themedIcon("copy"), tr("&Copy Selected Rows"), this);
    copy->setObjectName("copyRows");
    connect(copy, &QAction::triggered, this, &CollisionTable::copySelection);
    view_->addAction(copy);
    auto* copyButton = new QToolButton;
    copyButton->setDefaultAction(copy);
    copyButton->setAutoRaise(true);

    auto* tools = new QHBoxLayout;
    tools->setSpacing(10);
    tools->addWidget(status_);
    tools->addWidget(notice_, 1);
    for (QWidget* tool :
         QList<QWidget*>{follow_, allDigits_, plainLabel(tr("Go to")), goTo_, copyButton})
        tools->addWidget(tool);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(8, 4, 8, 8);
    layout->setHorizontalSpacing(0);
    layout->setVerticalSpacing(4);
    layout->addLayout(tools, 0, 0, 1, 2);
    layout->addWidget(view_, 1, 0);
    layout->addWidget(bar_, 1, 1);
}

void CollisionTable::connectWidgets() {
    for (QObject* watched : QList<QObject*>{view_, view_->viewport(), bar_})
        watched->installEventFilter(this);
    connect(bar_, &QScrollBar::actionTriggered, this, &CollisionTable::scrollByBar);
    connect(follow_, &QCheckBox::clicked, this, &CollisionTable::refresh);
    connect(goTo_, &NumberField::edited, this, &CollisionTable::goToRow);
    connect(allDigits_, &QCheckBox::toggled, this, [this](bool all) {
        model_->setAllDigits(all);
        refresh();
        view_->fitColumnsAfresh();
    });
    connect(view_, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
        controller_.seek(Goal::atCollision(model_->first() + index.row()));
    });
}

void CollisionTable::startScene() {
    fetcher_.cancel();
    copier_.cancel();
    experiment_.reset();
    selection_.reset();
    failed_ = false;
    follow_->setChecked(true);
    notice_->clear();
}

void CollisionTable::refreshSoon() {
    if (onScreen_ && !rest_.isActive())
        rest_.start();
}

Integer CollisionTable::totalRows() const {
    const auto view = controller_.view();
    return view ? view->furthest.collisions : 0;
}

int CollisionTable::rowsInView() const {
    return std::max(1, view_->viewport()->height() / view_->verticalHeader()->defaultSectionSize());
}

void CollisionTable::refresh() {
    const auto view = controller_.view();
    if (!view || !onScreen_)
        return;
    const bool turns = view->script.scene->description().isSandbox && view->frame.census->turns;
    if (std::exchange(showsSpins_, turns) != turns || !experiment_) {
        experiment_ = view->script.scene->experiment();
        model_->setExperiment(*experiment_);
        for (int column = 0; column < model_->columnCount(); ++column)
            view_->setColumnHidden(column, !turns && model_->isOfRotation(column));
        view_->fitColumnsAfresh();
    }
    model_->setSecrets(controller_.document().secrets());
    const Integer total = totalRows();
    const Integer& present = view->frame.place.collisions;
    const int room = rowsInView();
    if (follow_->isChecked() && (present < first_ || present >= first_ + room))
        first_ = present - room + 1;
    first_ = std::max<Integer>(1, std::min<Integer>(first_, total - room + 1));

    const Integer last = std::min<Integer>(first_ + room - 1, total);
    const RowPage& page = model_->page();
    const bool ready = total == 0 || (page.script == view->script && page.answers(first_, last));
    // Playback would outrun every fetch, so while following, one under way is left to finish, and
    // the rows on show stay until it has.
    const bool chasing = !ready && follow_->isChecked() && !page.rows.empty();
    if (!ready && !failed_ &&
        !(follow_->isChecked() ? fetcher_.isBusy() : fetcher_.isFetching(first_, last))) {
        const Integer from = std::max<Integer>(1, first_ - spareRows);
        const Integer to = std::min<Integer>(last + spareRows, total);
        fetcher_.request(from, std::size_t(toUint64(to - from + 1)));
    }
    if (!chasing)
        showWindow(total, present);
}

void CollisionTable::showWindow(const Integer& total, const Integer& present) {
    const int room = rowsInView();
    const int count = int(toUint64(std::min<Integer>(room, total - first_ + 1)));
    model_->showRows(first_, count, present);
    view_->fitColumns();
    const bool endless = controller_.view()->frame.report.outcome == Outcome::Collapsed;
    status_->setText(
        total == 0 ? tr("No collisions yet")
                   : (endless ? tr("The first %1 of endless collisions") : tr("Collisions: %1"))
                         .arg(countText(total)));

    const Integer hidden = total - count;
    const Integer positions = std::min<Integer>(hidden, barPositions);
    bar_->setRange(0, int(positions.get_si()));
    bar_->setPageStep(room);
    if (hidden > 0 && !bar_->isSliderDown())
        bar_->setValue(int(Integer((first_ - 1) * positions / hidden).get_si()));

    QItemSelection shown;
    if (selection_) {
        const auto [low, high] = std::minmax(selection_->anchor, selection_->current);
        const Integer top = std::max<Integer>(low - first_, 0);
        const Integer bottom = std::min<Integer>(high - first_, count - 1);
        if (top <= bottom)
            shown.select(model_->index(int(top.get_si()), 0),
                         model_->index(int(bottom.get_si()), 0));
    }
    view_->selectionModel()->select(shown, QItemSelectionModel::ClearAndSelect |
                                               QItemSelectionModel::Rows);
    if (const TableRow* row =
            selection_ && !announced_ ? model_->page().find(selection_->current) : nullptr) {
        announced_ = true;
        Q_EMIT collisionSelected(row->collision);
    }
}

void CollisionTable::takePage(const std::shared_ptr<const RowPage>& page) {
    refreshSoon();
    const auto view = controller_.view();
    if (page->script.scene != view->script.scene || !experiment_)
        return;
    model_->setPage(page);
    const Integer total = totalRows();
    if (follow_->isChecked()) {
        const Integer last = std::min<Integer>(page->first + toInteger(page->asked) - 1, total);
        first_ = std::max<Integer>(page->first, std::min<Integer>(first_, last - rowsInView() + 1));
    }
    showWindow(total, view->frame.place.collisions);
}

void CollisionTable::showEvent(QShowEvent* /*event*/) {
    onScreen_ = true;
    refresh();
}

void CollisionTable::hideEvent(QHideEvent* /*event*/) {
    onScreen_ = false;
    rest_.stop();
    fetcher_.cancel();
}

} // namespace carom::ui
