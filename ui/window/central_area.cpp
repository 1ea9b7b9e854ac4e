#include "ui/window/central_area.h"

#include "ui/count/collision_counter.h"
#include "ui/editor/experiment_editor.h"
#include "ui/pane/pane.h"
#include "ui/plots/plot_panel.h"
#include "ui/window/transport_bar.h"
#include "ui/worker/controller.h"

#include <QScrollArea>
#include <QSettings>
#include <QSplitter>
#include <QVBoxLayout>

namespace carom::ui {
namespace {

QVBoxLayout* tightColumn(QWidget* widget) {
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

/// The share of its second widget.
double shareOf(const QSplitter& splitter) {
    const QList<int> sizes = splitter.sizes();
    return sizes.value(1) / std::max(1.0, 1.0 * sizes.value(0) + sizes.value(1));
}

void setShare(QSplitter& splitter, double share) {
    constexpr int whole = 100'000; // past any widget's least size, so only the proportion counts
    const int second = qRound(qBound(0.0, share, 1.0) * whole);
    splitter.setSizes({whole - second, second});
}

} // namespace

CentralArea::CentralArea(Controller& controller, const PlaybackActions& playback, QWidget* parent)
    : QWidget(parent), pane_(new Pane(controller)), counter_(new CollisionCounter(controller)),
      plots_(new PlotPanel(controller)), transportBar_(new TransportBar(controller, playback)),
      counterScroller_(new QScrollArea), side_(new QWidget),
      columns_(new QSplitter(Qt::Horizontal)), rows_(new QSplitter(Qt::Vertical)) {
    plots_->setMinimumSize(255, 170); // more plots scroll; the window never grows
    counterScroller_->setWidgetResizable(true);
    counterScroller_->setFrameShape(QFrame::NoFrame);
    counterScroller_->setFocusPolicy(Qt::NoFocus);
    tightColumn(side_)->addWidget(counterScroller_);
    columns_->addWidget(pane_);
    columns_->addWidget(side_);
    auto* upper = new QWidget;
    QVBoxLayout* column = tightColumn(upper);
    column->addWidget(columns_, 1);
    column->addWidget(transportBar_);
    rows_->addWidget(upper);
    tightColumn(this)->addWidget(rows_);
    for (QSplitter* splitter : {columns_, rows_}) {
        splitter->setChildrenCollapsible(false);
        connect(splitter, &QSplitter::splitterMoved, this, &CentralArea::noteShares);
    }

    connect(plots_, &PlotPanel::heldChanged, pane_, &Pane::setHeldRuns);
    // With the pane and the plots, which show the scene before until a large one has started.
    connect(&controller, &Controller::sceneStarted, this,
            [this, &controller] { arrangeFor(controller.view()->frame.experiment()); });
    arrangeFor(controller.document().scene().experiment());
}

void CentralArea::setPlotsVisible(bool visible) {
    plotsVisible_ = visible;
    plots_->setVisible(visible);
    applyShares();
}

void CentralArea::setLargeType(bool large) {
    largeType_ = large;
    pane_->setLargeType(large);
    counter_->setLargeType(large);
    plots_->setLargeType(large);
    applyShares();
}

void CentralArea::saveLayout(QSettings& settings) const {
    settings.setValue("blocksCounter", shares_.blocksCounter);
    settings.setValue("blocksPlots", shares_.blocksPlots);
    settings.setValue("ballsPlots", shares_.ballsPlots);
    plots_->saveLayout(settings);
}

void CentralArea::restoreLayout(const QSettings& settings) {
    shares_ = {settings.value("blocksCounter", shares_.blocksCounter).toDouble(),
               settings.value("blocksPlots", shares_.blocksPlots).toDouble(),
               settings.value("ballsPlots", shares_.ballsPlots).toDouble()};
    plots_->restoreLayout(settings);
    applyShares();
}

void CentralArea::resetLayout() {
    shares_ = {};
    plots_->resetLayout();
    applyShares();
}

void CentralArea::arrangeFor(Experiment experiment) {
    const bool wide = editorOf(experiment).wide;
    if (std::exchange(wide_, wide) == wide)
        return;
    if (wide) {
        counterScroller_->setWidget(counter_);
        rows_->addWidget(plots_);
    } else {
        counterScroller_->takeWidget();
        auto* column = static_cast<QVBoxLayout*>(side_->layout());
        column->addWidget(counter_);
        column->addWidget(plots_, 1);
    }
    counterScroller_->setVisible(wide);
    counter_->show();
    setPlotsVisible(plotsVisible_);
}

void CentralArea::applyShares() {
    if (*wide_) {
        constexpr double roomForLargeDigits = 0.36;
        setShare(*columns_, std::max(shares_.blocksCounter, largeType_ ? roomForLargeDigits : 0));
        setShare(*rows_, shares_.blocksPlots);
    } else {
        constexpr double roomForTheCount = 0.2;
        setShare(*columns_, plotsVisible_ ? shares_.ballsPlots : roomForTheCount);
    }
}

void CentralArea::noteShares() {
    if (*wide_ && !largeType_)
        shares_.blocksCounter = shareOf(*columns_);
    if (plotsVisible_)
        (*wide_ ? shares_.blocksPlots : shares_.ballsPlots) = shareOf(*wide_ ? *rows_ : *columns_);
}

} // namespace carom::ui
