#include "ui/table/collision_table.h"

#include "core/io/collision_csv.h"
#include "ui/forms/labels.h"
#include "ui/forms/number_field.h"
#include "ui/forms/number_text.h"
#include "ui/table/window_model.h"
#include "ui/theme/icons.h"
#include "ui/worker/controller.h"

#include <QAction>
#include <QCheckBox>
#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QTableView>
#include <QToolButton>

namespace carom::ui {
namespace {

/// The scroll bar's positions; with more rows than this, each stands for many.
constexpr long barPositions = 1'000'000;
/// Rows fetched either side of those in view, so that scrolling seldom waits.
constexpr long spareRows = 48;
constexpr long mostRowsCopied = 10'000;
/// Between two refreshes while the run plays. Rows that change faster cannot be read.
constexpr int tableRestMilliseconds = 150;

bool isTableKey(const QKeyEvent& event) {
    const int key = event.key();
    return event.matches(QKeySequence::Copy) || event.matches(QKeySequence::SelectAll) ||
           (key >= Qt::Key_Home && key <= Qt::Key_PageDown) || key == Qt::Key_Return ||
           key == Qt::Key_Enter;
}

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
    connect(&fetcher_, &PageFetcher::fetched, this, &CollisionTable::takePage);
    connect(&fetcher_, &PageFetcher::failed, this, [this] { failed_ = true; });
    for (const PageFetcher* fetcher : {&fetcher_, &copier_})
        connect(fetcher, &PageFetcher::failed, this,
                [this](const QString& reason) { notice_->setText(asSentence(reason)); });
    connect(
        &copier_, &PageFetcher::fetched, this, [this](const std::shared_ptr<const RowPage>& page) {
            QStringList lines{{}};
            for (const std::string_view column : collisionColumns(page->script.scene->experiment()))
                lines[0] += (lines[0].isEmpty() ? "" : "\t") + toQString(column);
            for (const TableRow& row : page->rows)
                lines.append(row.cells.join('\t'));
            QGuiApplication::clipboard()->setText(lines.join('\n') + '\n');
            notice_->setText(tr("Rows copied: %1").arg(page->rows.size()));
        });
}

void CollisionTable::buildWidgets() {
    model_ = new WindowModel(this);
    view_ = new QTableView;
    view_->setObjectName("collisionRows");
    view_->setAccessibleName(tr("Collisions"));
    view_->setModel(model_);
    view_->setSelectionMode(QAbstractItemView::NoSelection); // a selection outlasts the window
    view_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view_->setAutoScroll(false);
    view_->setTabKeyNavigation(false);
    view_->setWordWrap(false);
    view_->setShowGrid(false);
    view_->setTextElideMode(Qt::ElideMiddle);
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    view_->verticalHeader()->hide();
    view_->verticalHeader()->setMinimumSectionSize(1);
    view_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    view_->horizontalHeader()->setHighlightSections(false);
    view_->horizontalHeader()->setSectionsClickable(false);
    view_->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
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
        view_->resizeColumnsToContents();
        refresh();
        widenColumns();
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
    if (!experiment_) {
        experiment_ = view->script.scene->experiment();
        model_->setExperiment(*experiment_);
        view_->resizeColumnsToContents();
    }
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
    status_->setText(total == 0 ? tr("No collisions yet")
                                : tr("Collisions: %1").arg(countText(total)));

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
    widenColumns();
}

/// Columns never narrow by themselves, or they would jitter as rows go by.
void CollisionTable::widenColumns() {
    constexpr int padding = 14;
    constexpr int widest = 640;
    for (int column = 0; column < model_->columnCount(); ++column) {
        QString longest;
        for (int row = 0; row < model_->rowCount(); ++row)
            if (const QString text = model_->index(row, column).data().toString();
                text.size() > longest.size())
                longest = text;
        const int wanted = std::min(
            widest, view_->fontMetrics().horizontalAdvance(longest.left(widest)) + padding);
        view_->setColumnWidth(column, std::max(wanted, view_->columnWidth(column)));
    }
}

void CollisionTable::scrollTo(const Integer& first) {
    follow_->setChecked(false);
    failed_ = false;
    first_ = first;
    refresh();
}

void CollisionTable::scrollByBar(int action) {
    const Integer hidden = std::max<Integer>(0, totalRows() - rowsInView());
    if (action == QAbstractSlider::SliderSingleStepAdd ||
        action == QAbstractSlider::SliderSingleStepSub)
        scrollTo(first_ + (action == QAbstractSlider::SliderSingleStepAdd ? 1 : -1));
    else if (action == QAbstractSlider::SliderPageStepAdd ||
             action == QAbstractSlider::SliderPageStepSub)
        scrollTo(first_ + (action == QAbstractSlider::SliderPageStepAdd ? 1 : -1) * rowsInView());
    else
        scrollTo(1 + hidden * bar_->sliderPosition() / std::max(1, bar_->maximum()));
}

void CollisionTable::select(const Integer& number, bool extend) {
    selection_ = {extend && selection_ ? selection_->anchor : number, number};
    announced_ = false;
    notice_->clear();
    scrollTo(std::clamp<Integer>(model_->first(), number - rowsInView() + 1, number));
}

void CollisionTable::goToRow() {
    const Integer number(goTo_->number().exact());
    const auto& proved = controller_.proved();
    if (number <= totalRows()) {
        select(number, false);
    } else if (proved && (!proved->collisions || number <= *proved->collisions)) {
        // Blocks are known to get there, so the run goes on to it and the table follows.
        selection_ = {number, number};
        announced_ = false;
        follow_->setChecked(true);
        controller_.seek(Goal::atCollision(number));
    } else {
        goTo_->setError(
            proved ? tr("This run has %1 collisions.").arg(countText(*proved->collisions))
                   : tr("There have been %1 collisions so far.").arg(countText(totalRows())));
        notice_->setText(goTo_->error());
    }
}

bool CollisionTable::handleKey(const QKeyEvent& event) {
    const Integer total = totalRows();
    const int key = event.key();
    if (!isTableKey(event) || total == 0)
        return false;
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        view_->horizontalScrollBar()->triggerAction(key == Qt::Key_Left
                                                        ? QAbstractSlider::SliderSingleStepSub
                                                        : QAbstractSlider::SliderSingleStepAdd);
        return true;
    }
    const Integer current = selection_ ? selection_->current : model_->first();
    if (event.matches(QKeySequence::Copy)) {
        copySelection();
    } else if (event.matches(QKeySequence::SelectAll)) {
        selection_ = {total, 1};
        refresh();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        controller_.seek(Goal::atCollision(current));
    } else {
        const Integer stride = key == Qt::Key_Home || key == Qt::Key_End ? total
                               : key == Qt::Key_Up || key == Qt::Key_Down
                                   ? Integer(selection_ ? 1 : 0)
                                   : Integer(rowsInView());
        const bool up = key == Qt::Key_Home || key == Qt::Key_Up || key == Qt::Key_PageUp;
        select(std::clamp<Integer>(current + (up ? -1 : 1) * stride, 1, total),
               event.modifiers().testFlag(Qt::ShiftModifier));
    }
    return true;
}

void CollisionTable::copySelection() {
    if (!selection_) {
        notice_->setText(tr("Select the rows to copy."));
        return;
    }
    const Integer count = abs(selection_->anchor - selection_->current) + 1;
    if (count > mostRowsCopied)
        notice_->setText(tr("Up to %1 rows can be copied. For more, use Export Collisions.")
                             .arg(countText(mostRowsCopied)));
    else
        copier_.request(std::min(selection_->anchor, selection_->current),
                        std::size_t(toUint64(count)));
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

bool CollisionTable::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize) {
        refreshSoon();
    } else if (type == QEvent::ShortcutOverride && isTableKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    } else if (type == QEvent::KeyPress) {
        return handleKey(*static_cast<QKeyEvent*>(event));
    } else if (type == QEvent::Wheel) {
        const QPoint turn = static_cast<QWheelEvent*>(event)->angleDelta();
        if (std::abs(turn.x()) >= std::abs(turn.y()))
            return false;
        constexpr int turnPerRow = QWheelEvent::DefaultDeltasPerStep / 3;
        wheelRemainder_ += turn.y();
        scrollTo(model_->first() - wheelRemainder_ / turnPerRow);
        wheelRemainder_ %= turnPerRow;
        return true;
    } else if (watched == view_->viewport() &&
               (type == QEvent::MouseButtonPress || type == QEvent::MouseMove)) {
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        const int row = view_->rowAt(mouse.position().toPoint().y());
        if (row >= 0 && mouse.buttons().testFlag(Qt::LeftButton))
            select(model_->first() + row,
                   type == QEvent::MouseMove || mouse.modifiers().testFlag(Qt::ShiftModifier));
    }
    return false;
}

} // namespace carom::ui
