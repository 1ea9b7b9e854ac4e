#include "ui/tools/sandbox_tools.h"

#include "ui/balls/balls_drawing.h"
#include "ui/objects/object_kind.h"
#include "ui/objects/selection.h"
#include "ui/worker/controller.h"

#include <QAction>

namespace carom::ui {
namespace {

constexpr double usualGravity = 9.81; // m/s²
/// Pixels by which a click may miss an object.
constexpr double objectReach = 3;
/// A tick that made no edit gets no answer, so the wait for one is bounded.
constexpr qint64 longestWaitMs = 50;

} // namespace

SandboxTools::SandboxTools(Controller& controller, QWidget* pane,
                           const QList<QAction*>& overlayActions)
    : PaneTools(pane), controller_(controller), strip_(new ToolStrip(overlayActions, pane)),
      gauges_(*std::ranges::find(overlayActions, "overlay-gauges", &QObject::objectName)),
      values_(strip_->values()) {
    ticker_.setInterval(16);
    brushShown_.setInterval(900);
    brushShown_.setSingleShot(true);
    connect(&ticker_, &QTimer::timeout, this, &SandboxTools::tick);
    connect(&brushShown_, &QTimer::timeout, this, &SandboxTools::changed);
    connect(strip_, &ToolStrip::changed, this, &SandboxTools::takeSettings);
    connect(&controller, &Controller::viewChanged, this, [this] { answered_ = true; });
    connect(&controller, &Controller::viewChanged, this, &SandboxTools::offerGauges);
    connect(&controller, &Controller::selectionChanged, this, &SandboxTools::showSelection);
    connect(&controller.document(), &Document::secretsChanged, this, [this] {
        // The strip may hold the values of a ball that has just been hidden.
        const Secrets& secrets = controller_.document().secrets();
        if (drawing_ != nullptr && (secrets.hidesAny("mass") || secrets.hidesAny("radius")))
            strip_->suit(drawing_->world(), secrets);
    });
}

void SandboxTools::attach(Drawing& drawing, bool edited) {
    drawing_ = &dynamic_cast<BallsDrawing&>(drawing);
    showSelection();
    offerGauges();
    if (edited)
        drawing_->layTape(tape_);
    else
        strip_->suit(drawing_->world(), controller_.document().secrets());
}

void SandboxTools::detach() {
    ticker_.stop();
    stroke_.reset();
    clicked_.reset();
    tape_ = std::exchange(drawing_, nullptr)->tape();
}

void SandboxTools::takeSettings() {
    const double brushBefore = std::exchange(values_, strip_->values()).brush;
    if (values_.brush != brushBefore)
        brushShown_.start();
    Q_EMIT toolChosen();
}

void SandboxTools::showSelection() {
    if (drawing_ != nullptr)
        drawing_->select(controller_.selection());
    Q_EMIT changed();
}

void SandboxTools::offerGauges() {
    const auto view = controller_.view();
    const Scene& scene = *view->script.scene;
    if (!scene.description().isSandbox || scene.lesson.overlays)
        return;
    const bool needed = scene.balls().thermostat.any() || involvesHeat(view->frame.balls());
    if (std::exchange(gaugesNeeded_, needed) != needed)
        gauges_->setChecked(needed);
}

void SandboxTools::press(const Pointer& pointer, Qt::MouseButton button) {
    inUse_ = button == Qt::RightButton ? &eraser() : &strip_->tool();
    Press press{controller_, *drawing_, values_, pointer};
    if (inUse_->handleAt != nullptr)
        press.hit = inUse_->handleAt(press);
    for (const ObjectKind* kind : objectKinds())
        if (const auto id = kind->handleAt(drawing_->world(), pointer); id && !press.hit)
            press.hit = ObjectRef{kind->key(), *id};
    if (!press.hit && inUse_ != &eraser())
        press.hit = objectAt(drawing_->world(), pointer.at, objectReach * pointer.pixel);
    clicked_ = press.hit;
    stroke_ = inUse_->begin(press);
    drawing_->holdArrowScale(busy());
    if (busy()) {
        ticker_.start();
        sinceTick_.start();
    }
    Q_EMIT changed();
}

void SandboxTools::move(const Pointer& pointer) {
    if (busy())
        stroke_->move(pointer);
    if (busy() || erasing())
        Q_EMIT changed();
}

void SandboxTools::tick() {
    if (!std::exchange(answered_, false) && sinceTick_.elapsed() < longestWaitMs)
        return;
    sinceTick_.start();
    stroke_->tick();
}

void SandboxTools::release() {
    ticker_.stop();
    if (const std::unique_ptr<Stroke> ending = std::move(stroke_))
        ending->release();
    drawing_->holdArrowScale(false);
    Q_EMIT changed();
}

bool SandboxTools::doubleClick() {
    const std::optional<ObjectRef> object = std::exchange(clicked_, std::nullopt);
    if (!object || !kindOf(*object).exists(drawing_->world(), object->id))
        return false;
    controller_.select(object);
    Q_EMIT controller_.propertiesWanted();
    return true;
}

bool SandboxTools::wheel(double factor) {
    if (erasing())
        strip_->scaleBrush(factor);
    return erasing();
}

bool SandboxTools::key(int key) {
    switch (key) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        setGravity({key == Qt::Key_Left ? -1.0 : 1.0, 0});
        return true;
    case Qt::Key_Down:
    case Qt::Key_Up:
        setGravity({0, key == Qt::Key_Down ? -1.0 : 1.0});
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        setGravity({});
        return true;
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        removeSelection(controller_);
        return true;
    default:
        return false;
    }
}

void SandboxTools::setGravity(Vec2 direction) {
    // Not the view's, which may not show the key before this one yet.
    const Scene shown = controller_.shownScene();
    if (!shown.description().isSandbox)
        return;
    balls::Conditions conditions = conditionsOf(shown);
    const Vec2 before = conditions.forces.gravity.value();
    const Vec2 after = direction * (before == Vec2{} ? usualGravity : length(before));
    if (after == before)
        return;
    conditions.forces.gravity = balls::Point::of(after);
    controller_.edit(balls::SetConditions{conditions},
                     after == Vec2{} ? tr("Switch Gravity Off") : tr("Point Gravity"));
}

void SandboxTools::paint(const Canvas& canvas, std::optional<QPointF> hover) const {
    if (busy())
        stroke_->paint(canvas);
    if (brushShown_.isActive() || (erasing() && hover)) {
        const QPointF centre = hover.value_or(canvas.camera.view().center());
        canvas.disc(centre, values_.brush, faded(canvas.colours.series[Red], 0.15));
        canvas.ring(centre, values_.brush, canvas.colours.series[Red]);
    }
}

} // namespace carom::ui
