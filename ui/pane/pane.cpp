#include "ui/pane/pane.h"

#include "ui/editor/experiment_editor.h"
#include "ui/pane/overlay_actions.h"
#include "ui/pane/pane_view.h"
#include "ui/pane/track_finder.h"
#include "ui/worker/controller.h"

#include <QAction>
#include <QVBoxLayout>

namespace carom::ui {

Pane::Pane(Controller& controller, QWidget* parent)
    : QWidget(parent), controller_(controller), overlays_(new OverlayActions(this)),
      view_(new PaneView(controller, this)), tracks_(new TrackFinder(controller, this)) {
    setObjectName("pane");
    setFocusProxy(view_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    for (const Experiment experiment : allExperiments) {
        const auto makeTools = editorOf(experiment).makeTools;
        if (makeTools == nullptr)
            continue;
        PaneTools* tools = tools_[experiment] = makeTools(controller, this, overlayActions());
        column->addWidget(&tools->strip());
        connect(tools, &PaneTools::changed, view_->viewport(), qOverload<>(&QWidget::update));
        connect(tools, &PaneTools::toolChosen, this, &Pane::passOverlays);
    }
    column->addWidget(view_, 1);
    makeCameraActions();
    addActions(toolActions() + overlayActions() + cameraActions());

    connect(tracks_, &TrackFinder::changed, this, [this] { view_->setTracks(tracks_->tracks()); });
    connect(overlays_, &OverlayActions::changed, this, &Pane::passOverlays);
    connect(&controller.document(), &Document::secretsChanged, this, &Pane::passOverlays);
    connect(&controller, &Controller::sceneStarted, this, &Pane::startScene);
    connect(&controller.document(), &Document::scriptChanged, this,
            [this](Document::Source source) {
                opened_ = opened_ || source == Document::Source::Opened;
            });
    showFor(controller.document().scene().experiment());
    if (controller.view())
        startScene();
}

void Pane::makeCameraActions() {
    const auto add = [this](const QString& name, const QString& text,
                            const QList<QKeySequence>& keys, auto act) {
        auto* action = new QAction(text, this);
        action->setObjectName(name);
        action->setShortcuts(keys);
        connect(action, &QAction::triggered, view_, act);
        cameraActions_.append(action);
    };
    constexpr double step = 1.4;
    add("zoomIn", tr("Zoom In"), {Qt::Key_Plus, Qt::Key_Equal}, [this] { view_->zoom(step); });
    add("zoomOut", tr("Zoom Out"), {Qt::Key_Minus}, [this] { view_->zoom(1 / step); });
    add("fitView", tr("Fit the View"), {Qt::Key_0}, [this] { view_->resetCamera(); });
}

void Pane::startScene() {
    const Frame& start = controller_.view()->frame;
    const bool keepCamera = !std::exchange(opened_, false) && view_->painter() &&
                            view_->painter()->drawing().keepsCameraFor(start);
    showFor(start.experiment());
    view_->startScene(shownTools_, keepCamera);
}

void Pane::showFor(Experiment shown) {
    shownTools_ = tools_.contains(shown) ? tools_[shown] : nullptr;
    for (const auto& [experiment, tools] : tools_) {
        tools->strip().setVisible(experiment == shown);
        for (QAction* action : tools->actions())
            action->setVisible(experiment == shown);
    }
    overlays_->showFor(shown);
    passOverlays();
}

void Pane::passOverlays() {
    overlays_->keep(controller_.document().secrets());
    Overlays shown = overlays();
    if (shownTools_ != nullptr && !shownTools_->neededOverlay().empty())
        shown.set(shownTools_->neededOverlay(), true);
    view_->setOverlays(shown);
    tracks_->setWanted(shown.needTracks());
    Q_EMIT overlaysChanged();
}

QColor Pane::colourOf(BallId body) const {
    return view_->painter()->colourOf(body, Colours::of(palette()));
}

Picture Pane::picture() const {
    if (!view_->painter())
        return [](QPainter& painter, QSizeF size, const Colours& colours) {
            painter.fillRect(QRectF(QPointF(), size), colours.background);
        };
    return std::bind_front(&PanePainter::paintWithHeading, *view_->painter());
}

Overlays Pane::overlays() const {
    Overlays chosen = overlays_->overlays();
    chosen.keep(controller_.document().secrets());
    return chosen;
}

QList<QAction*> Pane::toolActions() const {
    QList<QAction*> all;
    for (const auto& [experiment, tools] : tools_)
        all += tools->actions();
    return all;
}

QList<QAction*> Pane::overlayActions() const {
    return overlays_->actions();
}

void Pane::setHeldRuns(const HeldRuns& held) {
    tracks_->setHeld(held);
}

void Pane::setLargeType(bool large) {
    view_->setLargeType(large);
}

} // namespace carom::ui
