#include "core/balls/piston/axial_motion.h"
#include "ui/balls/balls_drawing.h"
#include "ui/objects/fixture_kind.h"
#include "ui/text/language.h"
#include "ui/text/round_step.h"
#include "ui/worker/controller.h"

namespace carom::ui {
namespace {

using SetPiston = balls::SetFixture<balls::Piston>;

/// In pixels: half the handle's length and half its thickness, and the rod that it may stand on.
constexpr double gripHalfLength = 20;
constexpr double gripHalfWidth = 6;
constexpr double gripRod = 22;

/// m: the point of the piston's line at `place` that lies that share of the way across the box.
Vec2 pistonPoint(const balls::World& world, balls::Axis axis, double place, double share) {
    return directionOf(axis) * place +
           directionOf(across(axis)) * (share * componentOf(world.box.size(), across(axis)));
}

void paintPistonLine(const Canvas& canvas, const balls::World& world, balls::Axis axis,
                     double place, const QPen& pen) {
    // Ends far outside the view are brought near it: their dashes would all be worked out.
    const QRectF around = canvas.camera.view().adjusted(-9, -9, 9, 9);
    const auto end = [&](double share) {
        const QPointF at = canvas.camera.toPixel(pistonPoint(world, axis, place, share));
        return QPointF(std::clamp(at.x(), around.left(), around.right()),
                       std::clamp(at.y(), around.top(), around.bottom()));
    };
    canvas.painter.setPen(pen);
    canvas.painter.drawLine(end(0), end(1));
}

/// m: the middle of the handle. It stands out on a side that has no gas.
Vec2 gripOf(const balls::Piston& piston, const balls::World& world, double pixel) {
    const double place = placeOf(piston);
    const auto hasGas = [&](double side) {
        return std::ranges::any_of(world.balls, [&](const balls::Ball& ball) {
            return !ball.fixed && side * (componentOf(ball.position, piston.axis) - place) > 0;
        });
    };
    const double side = !hasGas(1) ? 1 : !hasGas(-1) ? -1 : 0;
    return pistonPoint(world, piston.axis, place + side * gripRod * pixel, 0.5);
}

void paintPiston(const SandboxCanvas& canvas, const balls::Piston& piston, const QColor& colour) {
    const double place = placeOf(piston);
    if (piston.stop && piston.velocity != 0)
        paintPistonLine(canvas, canvas.world, piston.axis, *piston.stop,
                        QPen(canvas.colours.solid, 1, Qt::DashLine));
    paintPistonLine(canvas, canvas.world, piston.axis, place,
                    QPen(colour, 5, Qt::SolidLine, Qt::FlatCap));
    const QPointF grip =
        canvas.camera.toPixel(gripOf(piston, canvas.world, 1 / canvas.camera.scale()));
    const QPointF along = piston.axis == balls::Axis::X ? QPointF(1, 0) : QPointF(0, 1);
    const QPointF sideways = along.transposed();
    const QPointF half = along * gripHalfWidth + sideways * gripHalfLength;
    const QRectF area(grip - half, grip + half);
    if (!canvas.camera.view().intersects(area))
        return;
    canvas.line(canvas.camera.toPixel(pistonPoint(canvas.world, piston.axis, place, 0.5)), grip,
                colour, 4);
    canvas.painter.setPen(QPen(canvas.colours.background, 1));
    canvas.painter.setBrush(colour);
    canvas.painter.drawRoundedRect(area, 4, 4);
    for (const double ridge : {-6.0, 0.0, 6.0})
        canvas.line(grip + sideways * ridge - along * 3, grip + sideways * ridge + along * 3,
                    canvas.colours.background, 1.5);
    canvas.callouts.forbid(area);
}

/// Before anything has moved, it puts the piston at the pointer. Afterwards it drives it there, so
/// that the gas is pushed and the work is booked.
class PushStroke final : public Stroke {
public:
    PushStroke(const Press& press, const balls::Piston& piston) : Stroke(press), piston_(piston) {}

private:
    /// s of watching in which the piston catches up with the pointer.
    static constexpr double lag = 0.2;

    void follow() override {
        const balls::Piston* now = world().pistons.find(piston_.id);
        if (now == nullptr)
            return;
        const Vec2 wanted = directionOf(now->axis) * piston_.position + (now_.at - press_.at);
        const double room = componentOf(world().box.size(), now->axis) - now->amplitude;
        const double target =
            std::max(now->amplitude, std::min(componentOf(snapped(wanted), now->axis), room));
        balls::Piston moved = *now;
        if (!playing() && controller_.view()->frame.place == Place{}) {
            moved.position = target;
            edit(SetPiston{moved}, QObject::tr("Move a Piston"));
            return;
        }
        held_ = true;
        moved.mass.reset();
        moved.load = 0;
        moved.stop = target;
        edit(SetPiston{.object = moved,
                       .keepsPosition = true,
                       .secondsToStop = lag * controller_.pace().speed},
             QObject::tr("Push a Piston"));
        if (!playing())
            controller_.play(); // a push takes time
    }

    void finish() override {
        tick();
        if (!held_ || !piston_.mass || world().pistons.find(piston_.id) == nullptr)
            return;
        piston_.velocity = 0;
        edit(SetPiston{.object = piston_, .keepsPosition = true}, QObject::tr("Push a Piston"));
    }

    balls::Piston piston_; ///< as it was at the press
    bool held_ = false;
};

/// The piston lies along the drag, and after a click it stands upright.
class PistonStroke final : public SpanStroke {
public:
    explicit PistonStroke(const Press& press) : SpanStroke(press) { dragged_ = true; }

    void paint(const Canvas& canvas) const override {
        const balls::Piston piston = drawn();
        paintPistonLine(canvas, world(), piston.axis, piston.position,
                        QPen(canvas.colours.accent(), 5, Qt::SolidLine, Qt::FlatCap));
    }

private:
    [[nodiscard]] balls::Piston drawn() const {
        const Vec2 drag = now_.at - press_.at;
        const bool level = std::abs(drag.x) > std::max(std::abs(drag.y), clickSlack * now_.pixel);
        const balls::Axis axis = level ? balls::Axis::Y : balls::Axis::X;
        return {.axis = axis, .position = componentOf(from(), axis)};
    }

    void finish() override {
        const ObjectRef added{pistonKind().key(), world().pistons.nextId};
        edit(balls::AddFixture<balls::Piston>{drawn()}, QObject::tr("Add a Piston"));
        controller_.select(added);
    }
};

std::unique_ptr<Stroke> placePiston(const Press& press) {
    return press.hit && press.hit->kind == pistonKind().key()
               ? grabHit(press)
               : std::make_unique<PistonStroke>(press);
}

class PistonKind final : public FixtureKind<balls::PistonOf> {
public:
    [[nodiscard]] QString removalName() const override { return QObject::tr("Remove a Piston"); }
    [[nodiscard]] std::vector<Tool> tools() const override {
        return {{47,
                 "pistonTool",
                 "tool-piston",
                 phrase("Piston"),
                 phrase("Add a Piston"),
                 Qt::Key_I,
                 phrase("Click, or drag sideways for a level one."),
                 {Tool::Setting::Snap},
                 placePiston}};
    }

    void paint(const SandboxCanvas& canvas) const override {
        for (const balls::Piston& piston : canvas.world.pistons)
            paintPiston(canvas, piston, canvas.colours.ink);
    }
    void paintSelected(const SandboxCanvas& canvas, Id id) const override {
        const balls::Piston& piston = *canvas.world.pistons.find(id);
        paintPiston(canvas, piston, canvas.colours.accent());
        canvas.captions << (piston.mass ? QObject::tr("%1: free") : QObject::tr("%1: driven"))
                               .arg(name(canvas.world, id));
    }

    [[nodiscard]] std::optional<Id> handleAt(const balls::World& world,
                                             const Pointer& pointer) const override {
        constexpr double slack = 4; // pixels
        for (const balls::Piston& piston : world.pistons) {
            const Vec2 off = (pointer.at - gripOf(piston, world, pointer.pixel)) / pointer.pixel;
            if (std::abs(componentOf(off, piston.axis)) <= gripHalfWidth + slack &&
                std::abs(componentOf(off, across(piston.axis))) <= gripHalfLength + slack)
                return piston.id;
        }
        return std::nullopt;
    }
    [[nodiscard]] std::unique_ptr<Stroke> grab(const Press& press, Id id) const override {
        press.controller.select(ObjectRef{key(), id});
        return std::make_unique<PushStroke>(press, *press.drawing.world().pistons.find(id));
    }

    [[nodiscard]] balls::Edit addition(const balls::World& world, const balls::Setup& from,
                                       std::size_t index) const override {
        balls::Piston piston = computed(from.pistons[index]);
        // Towards the middle of the box, until it hides no other.
        const double size = componentOf(world.box.size(), piston.axis);
        const double step = std::copysign(roundSize(size / 20), size / 2 - piston.position);
        for (const balls::Piston& other : world.pistons)
            if (other.axis == piston.axis && other.position == piston.position)
                piston.position += step;
        return balls::AddFixture<balls::Piston>{piston};
    }

    [[nodiscard]] bool shows(const balls::Setup& form, std::string_view key) const override {
        if (key == "axis" || key == "position" || key == "mass")
            return true;
        return (key == "load") == form.pistons.front().mass.has_value();
    }
    [[nodiscard]] balls::Edit storeProperties(const balls::Setup& form, Id id,
                                              std::string_view key) const override {
        balls::Piston piston = computed(form.pistons.front(), id);
        if (piston.mass) {
            piston.stop.reset();
            piston.amplitude = piston.frequency = 0;
        } else {
            piston.load = 0;
        }
        // One that is no longer free stays where it is.
        const bool caught = key == "mass" && !piston.mass;
        if (caught)
            piston.velocity = 0;
        return SetPiston{.object = piston,
                         .keepsPosition = key != "position" && key != "phase",
                         .keepsVelocity = key != "velocity" && !caught};
    }
};

} // namespace

const ObjectKind& pistonKind() {
    static const PistonKind kind;
    return kind;
}

} // namespace carom::ui
