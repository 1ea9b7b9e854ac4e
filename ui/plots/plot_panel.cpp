#include "ui/plots/plot_panel.h"

#include "ui/plots/plot_tile.h"
#include "ui/plots/plot_view.h"
#include "ui/theme/icons.h"
#include "ui/worker/controller.h"

#include <QAction>
#include <QElapsedTimer>
#include <QHBoxLayout>
#include <QMenu>
#include <QScrollArea>
#include <QSplitter>

namespace carom::ui {
namespace {

constexpr qsizetype mostTiles = 4;
/// Time for a new plot to get its place.
constexpr int layoutMilliseconds = 50;
/// In ms between two redraws: longer than a frame, so that no frame waits for two plots.
constexpr int shortestRest = 24;
constexpr int longestRest = 500;
/// The plots rest this many times as long as they work.
constexpr double restPerWork = 6;

} // namespace

PlotPanel::PlotPanel(Controller& controller, QWidget* parent)
    : QWidget(parent), controller_(controller), scroller_(new QScrollArea),
      splitter_(new QSplitter) {
    setObjectName("plotPanel");
    splitter_->setChildrenCollapsible(false);
    splitter_->setHandleWidth(8);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 8);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setWidget(splitter_);
    layout->addWidget(scroller_);

    addMenuAction("savePlot", tr("&Save Plot as Picture…"), "image",
                  [this] { currentTile().savePicture(); });
    addMenuAction("copyPlot", tr("&Copy Plot"), "copy",
                  [this] { currentTile().plot().copyPicture(); });
    addMenuAction("exportPlotData", tr("&Export Plot's Data…"), "export",
                  [this] { currentTile().exportData(); });
    addMenuSeparator();
    hold_ = addMenuAction("holdCurves", tr("&Hold Curves"), "hold", [this] {
        held_.push_back(controller_.view());
        restartTiles();
    });
    hold_->setStatusTip(tr("Keep this run's curves on the plots while others run; up to %1 runs")
                            .arg(mostHeldRuns));
    release_ = addMenuAction("clearHeldCurves", tr("C&lear Held Curves"), {}, [this] {
        held_.clear();
        restartTiles();
    });
    addMenuSeparator();
    add_ = addMenuAction("addPlot", tr("&Add Plot"), "add", [this] { addAnotherPlot(); });
    add_->setStatusTip(tr("Show another plot; up to %1 fit side by side").arg(mostTiles));
    remove_ =
        addMenuAction("removePlot", tr("&Remove Plot"), "remove", [this] { removeCurrentTile(); });

    addTile("phase");
    addTile("energy-drift");
    shareWidth();

    rest_.setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, &PlotPanel::refreshNextTile);
    connect(&controller, &Controller::viewChanged, this, [this] {
        if (onScreen_ && !rest_.isActive())
            rest_.start(0); // after the frame has been drawn
    });
    connect(&controller, &Controller::sceneStarted, this, &PlotPanel::restartTiles);
}

QStringList PlotPanel::shownPlots() const {
    QStringList names;
    for (const PlotTile* tile : tiles_)
        names.append(tile->plotName());
    return names;
}

QByteArray PlotPanel::saveState() const {
    return shownPlots().join(' ').toUtf8() + '\n' + splitter_->saveState();
}

void PlotPanel::restoreState(const QByteArray& state) {
    const qsizetype lineEnd = state.indexOf('\n');
    const QStringList names = QString::fromUtf8(state.left(lineEnd)).split(' ');
    if (lineEnd <= 0 || names.size() > mostTiles)
        return;
    qDeleteAll(std::exchange(tiles_, {}));
    for (const QString& name : names)
        addTile(name);
    const Qt::Orientation orientation = splitter_->orientation();
    splitter_->restoreState(state.mid(lineEnd + 1));
    setOrientation(orientation);
}

void PlotPanel::setOrientation(Qt::Orientation orientation) {
    splitter_->setOrientation(orientation);
}

void PlotPanel::setLargeType(bool large) {
    largeType_ = large;
    for (const PlotTile* tile : std::as_const(tiles_))
        tile->plot().setLargeType(large);
}

void PlotPanel::showEvent(QShowEvent* /*event*/) {
    onScreen_ = true;
    rest_.start(0);
}

void PlotPanel::hideEvent(QHideEvent* /*event*/) {
    onScreen_ = false;
    rest_.stop();
}

QAction* PlotPanel::addMenuAction(const QString& name, const QString& text, const QString& icon,
                                  const std::function<void()>& act) {
    auto* action = new QAction(icon.isEmpty() ? QIcon() : themedIcon(icon), text, this);
    action->setObjectName(name);
    connect(action, &QAction::triggered, this, act);
    menuActions_.append(action);
    return action;
}

void PlotPanel::addMenuSeparator() {
    menuActions_.append(new QAction(this));
    menuActions_.last()->setSeparator(true);
}

void PlotPanel::addTile(const QString& plotName) {
    auto* tile = new PlotTile(plotName, held_);
    if (largeType_)
        tile->plot().setLargeType(true);
    tile->menu().addAction(tile->plot().resetZoomAction());
    tile->menu().addSeparator();
    tile->menu().addActions(menuActions_);
    connect(tile, &PlotTile::used, this, [this, tile] { current_ = tile; });
    splitter_->addWidget(tile);
    tiles_.append(tile);
    current_ = tiles_.first();
    enableActions();
    if (onScreen_)
        rest_.start(0);
}

void PlotPanel::addAnotherPlot() {
    const QStringList shown = shownPlots();
    const auto kinds = plotKinds(controller_.document().scene().experiment());
    // From the quantities against time on; there are more of those than tiles.
    const auto after = std::ranges::find(kinds, "energy-drift", &PlotKind::name) + 1;
    addTile(std::find_if(after, kinds.end(), [&](const PlotKind& kind) {
                return !shown.contains(kind.name);
            })->name);
    current_ = tiles_.last();
    shareWidth();
    QTimer::singleShot(layoutMilliseconds, current_,
                       [this, tile = current_] { scroller_->ensureWidgetVisible(tile, 0, 0); });
}

void PlotPanel::removeCurrentTile() {
    PlotTile* leaving = current_;
    tiles_.removeOne(leaving);
    leaving->disconnect(this);
    leaving->setParent(nullptr);
    leaving->deleteLater(); // its own menu may be the caller
    current_ = tiles_.last();
    shareWidth();
    enableActions();
}

void PlotPanel::shareWidth() {
    splitter_->setSizes(QList<int>(tiles_.size(), sizeHint().width()));
}

void PlotPanel::restartTiles() {
    for (PlotTile* tile : std::as_const(tiles_))
        tile->restart();
    enableActions();
    if (onScreen_ && !rest_.isActive())
        rest_.start(0);
}

void PlotPanel::enableActions() {
    add_->setEnabled(tiles_.size() < mostTiles);
    remove_->setEnabled(tiles_.size() > 1);
    hold_->setEnabled(controller_.view() && held_.size() < mostHeldRuns);
    release_->setEnabled(!held_.empty());
}

void PlotPanel::refreshNextTile() {
    const auto view = controller_.view();
    for (qsizetype tried = 0; view && tried < tiles_.size(); ++tried) {
        PlotTile& tile = *tiles_[turn_++ % tiles_.size()];
        if (!tile.isBehind(*view))
            continue;
        QElapsedTimer clock;
        clock.start();
        tile.showView(view);
        const double work = double(clock.nsecsElapsed()) / 1e6 + tile.plot().paintMilliseconds();
        rest_.start(std::clamp(int(work * restPerWork), shortestRest, longestRest));
        return;
    }
}

PlotTile& PlotPanel::currentTile() {
    if (const auto view = controller_.view(); view && current_->isBehind(*view))
        current_->showView(view);
    return *current_;
}

} // namespace carom::ui
