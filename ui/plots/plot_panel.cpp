#include "ui/plots/plot_panel.h"

#include "core/model/error.h"
#include "ui/editor/experiment_editor.h"
#include "ui/plots/plot_export.h"
#include "ui/plots/plot_tile.h"
#include "ui/plots/plot_view.h"
#include "ui/text/labels.h"
#include "ui/theme/icons.h"
#include "ui/worker/controller.h"

#include <QAction>
#include <QElapsedTimer>
#include <QHBoxLayout>
#include <QMenu>
#include <QScrollArea>
#include <QSettings>
#include <QSplitter>

namespace carom::ui {
namespace {

/// Time for a new plot to get its place.
constexpr int layoutMilliseconds = 50;
/// In ms between two redraws: longer than a frame, so that no frame waits for two plots.
constexpr int shortestRest = 24;
constexpr int longestRest = 500;
/// The plots rest this many times as long as they work.
constexpr double restPerWork = 6;

QStringList firstPlots() {
    return {"phase", "energy-drift"};
}

QList<PlotTile*> tilesOf(const QSplitter& board) {
    QList<PlotTile*> tiles;
    for (int index = 0; index < board.count(); ++index)
        tiles.append(static_cast<PlotTile*>(board.widget(index)));
    return tiles;
}

QStringList plotsOf(const QSplitter& board) {
    QStringList names;
    for (const PlotTile* tile : tilesOf(board))
        names.append(tile->plotName());
    return names;
}

QByteArray stateOf(const QSplitter& board) {
    return plotsOf(board).join(' ').toUtf8() + '\n' + board.saveState();
}

QString settingOf(Experiment experiment) {
    return toQString(experimentName(experiment)) + "Tiles";
}

/// Where the experiment lacks one of the names, one of the first plots stands in if it is free.
QStringList offeredPlots(const QStringList& names, Experiment experiment) {
    QStringList spare = firstPlots();
    spare.removeIf([&](const QString& name) { return names.contains(name); });
    QStringList offered;
    for (const QString& name : names) {
        try {
            checkChannelPair(name, experiment);
            offered.append(name);
        } catch (const InputError&) {
            if (!spare.isEmpty())
                offered.append(spare.takeFirst());
        }
    }
    return offered;
}

} // namespace

PlotPanel::PlotPanel(Controller& controller, QWidget* parent)
    : QWidget(parent), controller_(controller), scroller_(new QScrollArea),
      shown_((controller.view() ? controller.view()->script : controller.document().script())
                 .scene->experiment()) {
    setObjectName("plotPanel");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 8);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    layout->addWidget(scroller_);

    addMenuAction("plotAxes", tr("A&xes and Title…"), {},
                  [this] { currentTile().plot().editAxes(); });
    addMenuAction("savePlot", tr("&Save Plot as Picture…"), "image",
                  [this] { currentTile().savePicture(); });
    addMenuAction("copyPlot", tr("&Copy Plot"), "copy",
                  [this] { currentTile().plot().copyPicture(); });
    addMenuAction("exportPlotData", tr("&Export Plot's Data…"), "export",
                  [this] { currentTile().exportData(); });
    addMenuSeparator();
    hold_ = addMenuAction("holdCurves", tr("&Hold Curves"), "hold", [this] {
        held_.push_back(controller_.view());
        Q_EMIT heldChanged(held_);
        restartTiles();
    });
    hold_->setStatusTip(
        tr("Keep this run's curves and paths while others run; up to %1 runs").arg(mostHeldRuns));
    release_ = addMenuAction("clearHeldCurves", tr("C&lear Held Curves"), {}, [this] {
        held_.clear();
        Q_EMIT heldChanged(held_);
        restartTiles();
    });
    addMenuSeparator();
    add_ = addMenuAction("addPlot", tr("&Add Plot"), "add", [this] { addAnotherPlot(); });
    add_->setStatusTip(tr("Show another plot; up to %1 fit side by side").arg(mostShownPlots));
    remove_ =
        addMenuAction("removePlot", tr("&Remove Plot"), "remove", [this] { removeCurrentTile(); });

    for (const Experiment experiment : allExperiments) {
        QSplitter& board = *(boards_[experiment] = std::make_unique<QSplitter>());
        board.setChildrenCollapsible(false);
        board.setHandleWidth(8);
    }
    resetLayout();

    rest_.setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, &PlotPanel::refreshNextTile);
    connect(&controller, &Controller::viewChanged, this, [this] {
        if (onScreen_ && !rest_.isActive())
            rest_.start(0); // after the frame has been drawn
    });
    connect(&controller.document(), &Document::secretsChanged, this, &PlotPanel::restartTiles);
    connect(&controller, &Controller::sceneStarted, this,
            [this] { showBoard(controller_.view()->frame.experiment()); });
    connect(&controller.document(), &Document::scriptChanged, this,
            [this](Document::Source source) {
                // Only its title tells another copy of a scene from an unrelated one.
                const std::string& title = controller_.document().scene().title;
                if (source != Document::Source::Opened)
                    return;
                std::erase_if(held_, [&](const auto& run) {
                    return title.empty() || run->script.scene->title != title;
                });
                Q_EMIT heldChanged(held_);
            });
}

PlotPanel::~PlotPanel() = default;

QStringList PlotPanel::shownPlots() const {
    return plotsOf(shownBoard());
}

void PlotPanel::saveLayout(QSettings& settings) const {
    for (const auto& [experiment, board] : boards_)
        settings.setValue(settingOf(experiment), setAside_.contains(experiment)
                                                     ? setAside_.at(experiment)
                                                     : stateOf(*board));
}

void PlotPanel::restoreLayout(const QSettings& settings) {
    // The settings of version 0.1 have one choice for both experiments.
    for (const Experiment experiment : allExperiments)
        restoreBoard(experiment,
                     settings.value(settingOf(experiment), settings.value("plots")).toByteArray());
    showBoard(shown_);
}

void PlotPanel::showLesson(Experiment experiment, const QStringList& names) {
    if (!names.isEmpty()) {
        setAside_.try_emplace(experiment, stateOf(*boards_.at(experiment)));
        setTiles(experiment, names);
    } else if (const auto own = setAside_.extract(experiment)) {
        restoreBoard(experiment, own.mapped());
    }
    showBoard(shown_);
}

void PlotPanel::restoreBoard(Experiment experiment, const QByteArray& state) {
    const qsizetype lineEnd = state.indexOf('\n');
    const QStringList names = QString::fromUtf8(state.left(lineEnd)).split(' ');
    if (lineEnd <= 0 || names.size() > mostShownPlots)
        return;
    setTiles(experiment, offeredPlots(names, experiment));
    QSplitter& board = *boards_.at(experiment);
    const Qt::Orientation orientation = board.orientation();
    board.restoreState(state.mid(lineEnd + 1));
    board.setOrientation(orientation);
}

void PlotPanel::resetLayout() {
    setAside_.clear();
    for (const Experiment experiment : allExperiments)
        setTiles(experiment, firstPlots());
    showBoard(shown_);
}

void PlotPanel::setLargeType(bool large) {
    largeType_ = large;
    for (const auto& [experiment, board] : boards_)
        for (PlotTile* tile : tilesOf(*board))
            tile->setLargeType(large);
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

void PlotPanel::addTile(QSplitter& board, const QString& plotName) {
    auto* tile = new PlotTile(plotName, held_, controller_.document().secrets());
    if (largeType_)
        tile->setLargeType(true);
    tile->menu().addAction(tile->plot().resetZoomAction());
    tile->menu().addSeparator();
    tile->menu().addActions(menuActions_);
    connect(tile, &PlotTile::used, this, [this, tile] { current_ = tile; });
    board.addWidget(tile);
}

void PlotPanel::setTiles(Experiment experiment, const QStringList& names) {
    QSplitter& board = *boards_.at(experiment);
    qDeleteAll(tilesOf(board));
    board.setOrientation(editorOf(experiment).wide ? Qt::Horizontal : Qt::Vertical);
    for (const QString& name : names)
        addTile(board, name);
    shareWidth(board);
}

void PlotPanel::showBoard(Experiment experiment) {
    shown_ = experiment;
    if (scroller_->widget() != &shownBoard()) {
        scroller_->takeWidget();
        scroller_->setWidget(&shownBoard());
    }
    if (const QList<PlotTile*> tiles = tilesOf(shownBoard()); !tiles.contains(current_.data()))
        current_ = tiles.first();
    restartTiles();
}

void PlotPanel::addAnotherPlot() {
    const QStringList shown = shownPlots();
    const auto kinds = plotKinds(shown_);
    // From the quantities against time on; there are more of those than tiles.
    const auto after = std::ranges::find(kinds, "energy-drift", &PlotKind::name) + 1;
    addTile(shownBoard(), std::find_if(after, kinds.end(), [&](const PlotKind& kind) {
                              return !shown.contains(kind.name);
                          })->name);
    current_ = tilesOf(shownBoard()).last();
    shareWidth(shownBoard());
    enableActions();
    if (onScreen_)
        rest_.start(0);
    QTimer::singleShot(layoutMilliseconds, current_.data(),
                       [this, tile = current_] { scroller_->ensureWidgetVisible(tile, 0, 0); });
}

void PlotPanel::removeCurrentTile() {
    PlotTile* leaving = current_;
    leaving->disconnect(this);
    leaving->setParent(nullptr);
    leaving->deleteLater(); // its own menu may be the caller
    current_ = tilesOf(shownBoard()).last();
    shareWidth(shownBoard());
    enableActions();
}

void PlotPanel::shareWidth(QSplitter& board) {
    board.setSizes(QList<int>(board.count(), sizeHint().width()));
}

void PlotPanel::restartTiles() {
    for (PlotTile* tile : tilesOf(shownBoard()))
        tile->restart();
    enableActions();
    if (onScreen_ && !rest_.isActive())
        rest_.start(0);
}

void PlotPanel::enableActions() {
    add_->setEnabled(shownBoard().count() < mostShownPlots);
    remove_->setEnabled(shownBoard().count() > 1);
    hold_->setEnabled(controller_.view() && held_.size() < mostHeldRuns);
    release_->setEnabled(!held_.empty());
}

void PlotPanel::refreshNextTile() {
    const auto view = controller_.view();
    const QList<PlotTile*> tiles = tilesOf(shownBoard());
    for (qsizetype tried = 0; view && tried < tiles.size(); ++tried) {
        PlotTile& tile = *tiles[turn_++ % tiles.size()];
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
