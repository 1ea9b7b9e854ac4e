#include "ui/plots/plot_tile.h"

#include "ui/plots/plot_view.h"
#include "ui/text/labels.h"
#include "ui/theme/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QMenu>
#include <QToolButton>

namespace carom::ui {
namespace {

QComboBox* plotComboBox(const QString& name, const QString& purpose) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(purpose);
    box->setToolTip(purpose);
    box->setMaxVisibleItems(20);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMinimumWidth(70);
    return box;
}

} // namespace

PlotTile::PlotTile(QString plotName, const HeldRuns& held, const Secrets& secrets, QWidget* parent)
    : QWidget(parent), chosen_(std::move(plotName)), held_(held), secrets_(secrets),
      chooser_(plotComboBox("plotChooser", tr("What to plot"))), channelRow_(new QWidget),
      yChannel_(plotComboBox("plotYChannel", tr("Vertical axis"))),
      xChannel_(plotComboBox("plotXChannel", tr("Horizontal axis"))), menu_(new QMenu(this)),
      plot_(new PlotView) {
    setObjectName("plotTile");
    auto* reset = new QToolButton;
    reset->setDefaultAction(plot_->resetZoomAction());
    reset->setAutoRaise(true);
    auto* more = new QToolButton;
    more->setObjectName("plotMenu");
    more->setIcon(themedIcon("more"));
    more->setText(tr("Save, copy or hold this plot"));
    more->setToolTip(more->text());
    more->setAutoRaise(true);
    connect(more, &QToolButton::clicked, this, [this, more] {
        Q_EMIT used();
        menu_->popup(more->mapToGlobal(more->rect().bottomLeft()));
    });
    plot_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(plot_, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        Q_EMIT used();
        menu_->popup(plot_->mapToGlobal(at));
    });

    auto* header = new QHBoxLayout;
    header->setSpacing(2);
    header->addWidget(chooser_);
    header->addStretch();
    header->addWidget(plot_->makeMagnifyButton(this));
    header->addWidget(reset);
    header->addWidget(more);
    auto* channels = new QHBoxLayout(channelRow_);
    channels->setContentsMargins({});
    channels->setSpacing(6);
    channels->addWidget(yChannel_, 1);
    channels->addWidget(plainLabel(tr("against")));
    channels->addWidget(xChannel_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(header);
    layout->addWidget(channelRow_);
    layout->addWidget(plot_, 1);
    channelRow_->hide();

    plot_->installEventFilter(this);
    for (QComboBox* box : {chooser_, yChannel_, xChannel_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &PlotTile::choose);
        box->installEventFilter(this);
    }
}

bool PlotTile::isBehind(const View& view) const {
    return !view_ || view_->trace != view.trace || (kind_.readsFrame && view_.get() != &view);
}

void PlotTile::showView(std::shared_ptr<const View> view) {
    const bool fresh = !view_;
    view_ = std::move(view);
    QStringList suited;
    for (const PlotKind& kind : plotKinds(view_->frame.experiment()))
        if (kind.suits == nullptr || kind.suits(*view_))
            suited << kind.name;
    if (std::exchange(suited_, suited) != suited || !listed_)
        listPlots(*view_);
    Figure figure = kind_.make(*view_);
    if (fresh) {
        heldCurves_ = heldCurves(held_, kind_, figure, *view_->script.scene, secrets_);
        plot_->setFigure(completed(std::move(figure), heldCurves_));
    } else {
        plot_->updateFigure(completed(std::move(figure), heldCurves_));
    }
}

Figure PlotTile::completed(Figure figure, const std::vector<Curve>& held) const {
    if (!held.empty()) {
        for (Curve& curve : figure.curves)
            if (curve.isData() && curve.name.isEmpty())
                curve.name = tr("This run");
        figure.curves.insert(figure.curves.begin(), held.begin(), held.end());
    }
    std::optional<Figure> standIn = standInFor(figure, kind_.name, secrets_);
    return standIn ? std::move(*standIn) : std::move(figure);
}

void PlotTile::setLargeType(bool large) {
    QFont type;
    if (large)
        type.setPixelSize(qRound(1.25 * QFontInfo(type).pixelSize()));
    chooser_->setFont(type);
    plot_->setLargeType(large);
}

void PlotTile::savePicture() {
    plot_->savePicture(kind_.name);
}

void PlotTile::exportData() {
    if (!view_)
        return;
    plot_->exportData(kind_.name, [this] {
        const Figure figure = kind_.make(*view_);
        return completed(figure, heldCurves(held_, kind_, figure, *view_->script.scene, secrets_));
    });
}

bool PlotTile::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusIn)
        Q_EMIT used();
    return false;
}

void PlotTile::listPlots(const View& view) {
    listed_ = true;
    kind_ = findPlot(chosen_, view);
    const QSignalBlocker quietChooser(chooser_);
    chooser_->clear();
    for (const PlotKind& kind : plotKinds(view.frame.experiment())) {
        if (!suited_.contains(kind.name) && kind.name != kind_.name)
            continue;
        chooser_->addItem(kind.title, kind.name);
        chooser_->setItemData(chooser_->count() - 1,
                              tr("Name in a file or a command: %1").arg(kind.name),
                              Qt::ToolTipRole);
    }
    chooser_->addItem(tr("Any two quantities"));
    const QStringList keys = kind_.name.split(':');
    const bool custom = keys.size() == 2;
    chooser_->setCurrentIndex(custom ? chooser_->count() - 1 : chooser_->findData(kind_.name));
    channelRow_->setVisible(custom);

    const auto listChannels = [&view](QComboBox& box, const QString& key) {
        const QSignalBlocker quiet(box);
        box.clear();
        for (const Channel& channel : view.trace->channels()) {
            box.addItem(translated(channel.label), toQString(channel.key));
            box.setItemData(box.count() - 1, tr("Column in a file: %1").arg(toQString(channel.key)),
                            Qt::ToolTipRole);
        }
        box.setCurrentIndex(box.findData(key));
    };
    listChannels(*yChannel_, custom ? keys[0] : "kinetic");
    listChannels(*xChannel_, custom ? keys[1] : "collisions");
    // The two share their row by the lengths of their names.
    for (QComboBox* box : {yChannel_, xChannel_})
        static_cast<QBoxLayout*>(channelRow_->layout())
            ->setStretchFactor(box, box->fontMetrics().horizontalAdvance(box->currentText()) +
                                        2 * box->fontMetrics().height());
}

void PlotTile::choose() {
    const bool custom = chooser_->currentData().isNull();
    channelRow_->setVisible(custom);
    chosen_ = custom
                  ? yChannel_->currentData().toString() + ":" + xChannel_->currentData().toString()
                  : chooser_->currentData().toString();
    if (auto view = std::exchange(view_, nullptr)) {
        kind_ = findPlot(chosen_, *view);
        showView(std::move(view));
    } else {
        listed_ = false; // the view that is due looks the choice up
    }
    Q_EMIT used();
}

} // namespace carom::ui
