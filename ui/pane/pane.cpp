#include "ui/pane/pane.h"

#include "ui/pane/overlay_actions.h"
#include "ui/pane/pane_view.h"
#include "ui/tools/tool_strip.h"
#include "ui/worker/controller.h"

#include <QVBoxLayout>

namespace carom::ui {

Pane::Pane(Controller& controller, QWidget* parent)
    : QWidget(parent), controller_(controller), overlays_(new OverlayActions(this)),
      strip_(new ToolStrip(overlays_->actions(), this)), view_(new PaneView(controller, this)) {
    setObjectName("pane");
    setFocusProxy(view_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(strip_);
    column->addWidget(view_, 1);
    makeCameraActions();
    addActions(toolActions() + overlayActions() + cameraActions());

    connect(overlays_, &OverlayActions::changed, this, &Pane::passSettings);
    connect(strip_, &ToolStrip::changed, this, &Pane::passSettings);
    connect(view_, &PaneView::brushWheeled, strip_, &ToolStrip::scaleBrush);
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
    const View& view = *controller_.view();
    const BallsDrawing* before = view_->stage() ? view_->stage()->balls() : nullptr;
    const bool sameSandbox = !std::exchange(opened_, false) && before != nullptr &&
                             view.script.scene->description().isSandbox &&
                             before->world().box == view.frame.balls().box;
    view_->startScene(sameSandbox);
    if (view.script.scene->description().isSandbox && !sameSandbox)
        strip_->suit(view.frame.balls());
    showFor(view.script.scene->experiment());
}

void Pane::showFor(Experiment experiment) {
    strip_->setAvailable(experiment == Experiment::Balls);
    overlays_->showFor(experiment);
    passSettings();
}

void Pane::passSettings() {
    const ToolValues values = strip_->values();
    Overlays shown = overlays();
    shown.velocities = shown.velocities || values.tool == Tool::Velocity;
    view_->setOverlays(shown);
    view_->setToolValues(values);
}

Picture Pane::picture() const {
    if (!view_->stage())
        return [](QPainter& painter, QSizeF size, const Colours& colours) {
            painter.fillRect(QRectF(QPointF(), size), colours.background);
        };
    return std::bind_front(&PanePainter::paintWithHeading, *view_->stage());
}

Overlays Pane::overlays() const {
    return overlays_->overlays();
}

QList<QAction*> Pane::toolActions() const {
    return strip_->toolActions();
}

QList<QAction*> Pane::overlayActions() const {
    return overlays_->actions();
}

void Pane::setLargeType(bool large) {
    view_->setLargeType(large);
}

} // namespace carom::ui
