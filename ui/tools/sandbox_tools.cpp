#include "ui/tools/sandbox_tools.h"

#include "ui/tools/body_dialog.h"
#include "ui/worker/controller.h"

#include <QWidget>

#include <algorithm>

namespace carom::ui {
namespace {

constexpr double usualGravity = 9.81; // m/s²
/// Pixels by which a click may miss a body, or an arrow's tip.
constexpr double bodyReach = 3;
constexpr double tipReach = 10;
/// A tick that made no edit gets no answer, so the wait for one is bounded.
constexpr qint64 longestWaitMs = 50;

/// The ball whose velocity arrow ends at the pointer; the selected one goes first.
Pick pickArrowTip(const BallsDrawing& stage, const Pointer& pointer) {
    const auto ends = [&](const balls::Ball& ball) {
        const Vec2 tip = ball.position + ball.velocity * stage.arrowSeconds();
        return !ball.fixed && length(tip - pointer.at) < tipReach * pointer.pixel;
    };
    if (const balls::Ball* selected = stage.selected(); selected != nullptr && ends(*selected))
        return {selected->id};
    const auto found = std::ranges::find_if(stage.world().balls, ends);
    return found == stage.world().balls.end() ? Pick() : Pick{found->id};
}

} // namespace

SandboxTools::SandboxTools(Controller& controller, QWidget* pane)
    : controller_(controller), pane_(pane) {
    ticker_.setInterval(16);
    brushShown_.setInterval(900);
    brushShown_.setSingleShot(true);
    connect(&ticker_, &QTimer::timeout, this, &SandboxTools::tick);
    connect(&brushShown_, &QTimer::timeout, this, &SandboxTools::changed);
    connect(&controller, &Controller::viewChanged, this, [this] { answered_ = true; });
}

void SandboxTools::setValues(const ToolValues& values) {
    if (chosen_.brush > 0 && values.brush != chosen_.brush)
        brushShown_.start();
    chosen_ = values;
    if (busy())
        inUse_.brush = values.brush;
    else
        inUse_ = values;
    Q_EMIT changed();
}

bool SandboxTools::press(const BallsDrawing& stage, const Pointer& pointer,
                         Qt::MouseButton button) {
    if (button == Qt::RightButton)
        inUse_.tool = Tool::Erase;
    pointer_ = pointer;
    const Pick tip = inUse_.tool == Tool::Velocity ? pickArrowTip(stage, pointer) : Pick();
    const Pick picked = tip ? tip : pick(stage.world(), pointer.at, bodyReach * pointer.pixel);
    clicked_ = erasing() ? Pick() : picked;
    stroke_ = beginStroke(controller_, inUse_, stage, picked, pointer);
    if (busy()) {
        ticker_.start();
        sinceTick_.start();
    }
    Q_EMIT changed();
    return busy();
}

void SandboxTools::move(const Pointer& pointer) {
    pointer_ = pointer;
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
    if (const std::unique_ptr<Stroke> ending = std::move(stroke_))
        ending->release(pointer_);
    drop();
}

void SandboxTools::drop() {
    ticker_.stop();
    stroke_.reset();
    inUse_ = chosen_;
    Q_EMIT changed();
}

bool SandboxTools::doubleClick() {
    const Pick body = std::exchange(clicked_, {});
    if (body)
        editBody(pane_, controller_, body);
    return static_cast<bool>(body);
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
        if (const std::optional<BallId> ball = controller_.selectedBall()) {
            controller_.selectBall(std::nullopt);
            if (controller_.view()->frame.balls().find(*ball) != nullptr)
                controller_.edit(balls::RemoveBall{*ball}, tr("Remove a Ball"));
        }
        return true;
    default:
        return false;
    }
}

void SandboxTools::setGravity(Vec2 direction) {
    // Not the view's, which may not show the key before this one yet.
    const Scene shown = controller_.shownScene();
    if (shown.experiment() != Experiment::Balls)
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
        canvas.disc(centre, inUse_.brush, faded(canvas.colours.series[Red], 0.15));
        canvas.ring(centre, inUse_.brush, canvas.colours.series[Red]);
    }
}

} // namespace carom::ui
