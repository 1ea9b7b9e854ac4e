#include "ui/balls/balls_drawing.h"
#include "ui/objects/fixture_kind.h"
#include "ui/objects/joining_stroke.h"
#include "ui/text/language.h"
#include "ui/text/round_step.h"
#include "ui/worker/controller.h"

namespace carom::ui {
namespace {

/// The piston that would stand in the wall's place, if the wall spans the box.
std::optional<balls::Piston> pistonFor(const balls::Wall& wall, const View& view) {
    constexpr double byHand = 0.02; // of the box
    const balls::Box& box = view.frame.balls().box;
    if (box.edges != balls::Edges::Walls || view.script.scene->settings.engine == EngineKind::Naive)
        return std::nullopt;
    for (const balls::Axis axis : {balls::Axis::X, balls::Axis::Y}) {
        const double width = componentOf(box.size(), across(axis));
        const Vec2 along = wall.to - wall.from;
        if (std::abs(componentOf(along, across(axis))) >= (1 - byHand) * width &&
            std::abs(componentOf(along, axis)) <= byHand * width)
            return balls::Piston{.axis = axis,
                                 .position = componentOf((wall.from + wall.to) / 2.0, axis)};
    }
    return std::nullopt;
}

/// Moves the end that was pressed, or else the whole wall.
class ShiftWallStroke final : public JoiningStroke {
public:
    ShiftWallStroke(const Press& press, const balls::Wall& wall)
        : JoiningStroke(press, ObjectRef{wallKind().key(), wall.id}), wall_(wall), moved_(wall),
          spanning_(pistonFor(wall, *controller_.view())) {}

    void paint(const Canvas& canvas) const override {
        paintJoints(canvas, {moved_.from, moved_.to});
        if (dragged_ && spanning_ && !pressed(wall_.from) && !pressed(wall_.to))
            paintReading(canvas, QObject::tr("To push the gas, choose Make It a Piston"));
    }

private:
    void follow() override {
        const Vec2 drag = now_.at - press_.at;
        if (pressed(wall_.from)) {
            moved_.from = placed(wall_.from + drag);
        } else if (pressed(wall_.to)) {
            moved_.to = placed(wall_.to + drag);
        } else if (spanning_) { // it goes on spanning the box
            const balls::Axis axis = spanning_->axis;
            const Vec2 shift =
                directionOf(axis) * componentOf(snapped(wall_.from + drag) - wall_.from, axis);
            moved_.from = wall_.from + shift;
            moved_.to = wall_.to + shift;
        } else if (endNear(wall_.to + drag) && !endNear(wall_.from + drag)) {
            moved_.to = placed(wall_.to + drag);
            moved_.from = wall_.from + (moved_.to - wall_.to);
        } else {
            moved_.from = placed(wall_.from + drag);
            moved_.to = wall_.to + (moved_.from - wall_.from);
        }
        if (world().walls.find(wall_.id) != nullptr && moved_.from != moved_.to)
            edit(balls::SetWall{moved_}, QObject::tr("Move a Wall"));
    }

    balls::Wall wall_;
    balls::Wall moved_;
    std::optional<balls::Piston> spanning_;
};

class WallStroke final : public JoiningStroke {
public:
    using JoiningStroke::JoiningStroke;

    void paint(const Canvas& canvas) const override {
        canvas.line(canvas.camera.toPixel(from()), canvas.camera.toPixel(to()),
                    canvas.colours.accent(), 2.5);
        paintJoints(canvas, {from(), to()});
        if (dragged_)
            paintReading(canvas, polarLabel(to() - from(), "m"));
    }

private:
    void finish() override {
        if (from() == to())
            return; // both ends snapped to one point, as in a click
        const ObjectRef drawn{wallKind().key(), world().walls.nextId};
        edit(balls::AddWall{{from(), to()}}, QObject::tr("Draw a Wall"));
        controller_.select(drawn);
    }
};

/// A click on an object selects it.
std::unique_ptr<Stroke> drawWall(const Press& press) {
    press.controller.select(press.hit);
    return std::make_unique<WallStroke>(press);
}

/// A row that turns or stretches the wall about its first end.
Parameter wallPolarRow(Number Polar::* part, const Wording& wording, const Range& range) {
    const auto polarOf = [](const balls::WallSetup& wall) {
        return Polar::of(wall.to.value() - wall.from.value());
    };
    Parameter row;
    row.key = wording.key;
    row.label = wording.label;
    row.unit = wording.unit;
    row.help = wording.help;
    row.range = range;
    row.get = [=](const Scene& scene, std::size_t index) {
        return Value(polarOf(scene.balls().walls[index]).*part);
    };
    row.store = [=](Scene& scene, std::size_t index, const Value& value) {
        balls::WallSetup& wall = scene.balls().walls[index];
        Polar polar = polarOf(wall);
        polar.*part = std::get<Number>(value);
        wall.to = balls::Point::of(wall.from.value() + polar.value());
    };
    return row;
}

class WallKind final : public FixtureKind<balls::WallOf> {
public:
    [[nodiscard]] QString removalName() const override { return QObject::tr("Remove a Wall"); }
    [[nodiscard]] std::vector<Tool> tools() const override {
        return {{40,
                 "wallTool",
                 "tool-wall",
                 phrase("Wall"),
                 phrase("Draw a Wall"),
                 Qt::Key_W,
                 phrase("Drag from one end to the other."),
                 {Tool::Setting::Snap},
                 drawWall}};
    }

    void paint(const SandboxCanvas& canvas) const override {
        for (const balls::Wall& wall : canvas.world.walls) {
            const QPointF from = canvas.camera.toPixel(wall.from);
            const QPointF to = canvas.camera.toPixel(wall.to);
            if (wall.temperature)
                paintThermalWall(canvas, {from, to}, *wall.temperature);
            else
                canvas.line(from, to, canvas.colours.solid, 2.5 * canvas.weight());
        }
    }
    void paintSelected(const SandboxCanvas& canvas, Id id) const override {
        const balls::Wall& wall = *canvas.world.walls.find(id);
        const QColor accent = canvas.colours.accent();
        canvas.line(canvas.camera.toPixel(wall.from), canvas.camera.toPixel(wall.to), accent, 4);
        // The first end is solid: length and angle are from there.
        paintHandle(canvas, wall.from, true);
        paintHandle(canvas, wall.to, false);
        canvas.captions << name(canvas.world, id) + ": " + polarLabel(wall.to - wall.from, "m");
    }

    [[nodiscard]] std::vector<ObjectEnd> ends(const balls::World& world) const override {
        std::vector<ObjectEnd> all;
        for (const balls::Wall& wall : world.walls) {
            all.push_back({{key(), wall.id}, wall.from, wall.from - wall.to});
            all.push_back({{key(), wall.id}, wall.to, wall.to - wall.from});
        }
        return all;
    }
    [[nodiscard]] std::unique_ptr<Stroke> grab(const Press& press, Id id) const override {
        press.controller.select(ObjectRef{key(), id});
        return std::make_unique<ShiftWallStroke>(press, *press.drawing.world().walls.find(id));
    }
    [[nodiscard]] balls::Edit addition(const balls::World& world, const balls::Setup& from,
                                       std::size_t index) const override {
        balls::Wall wall = computed(from.walls[index]);
        // Sideways, towards the middle of the box, until it hides no other.
        const Vec2 size = world.box.size();
        const Vec2 along = wall.to - wall.from;
        const Vec2 inwards = size - (wall.from + wall.to);
        const double step = roundSize(std::min(size.x, size.y) / 20);
        const Vec2 shift = std::abs(along.x) >= std::abs(along.y)
                               ? Vec2{0, std::copysign(step, inwards.y)}
                               : Vec2{std::copysign(step, inwards.x), 0};
        for (const balls::Wall& other : world.walls)
            if (other.from == wall.from && other.to == wall.to) {
                wall.from += shift;
                wall.to += shift;
            }
        return balls::AddWall{wall};
    }

    [[nodiscard]] std::optional<Conversion> conversion(const View& view, Id id) const override {
        const balls::World& world = view.frame.balls();
        const std::optional<balls::Piston> piston = pistonFor(*world.walls.find(id), view);
        if (!piston)
            return std::nullopt;
        return Conversion{QObject::tr("Make It a Piston"),
                          balls::AddFixture<balls::Piston>{*piston},
                          {pistonKind().key(), world.pistons.nextId}};
    }

    [[nodiscard]] const Section& section() const override {
        static const Section rows = [this] {
            Section all = ObjectKind::section();
            all.parameters.insert(
                all.parameters.begin() + 2,
                {wallPolarRow(&Polar::length,
                              {"length", phrase("Length"), "m", phrase("The first end stays.")},
                              aboveZero),
                 wallPolarRow(&Polar::degrees,
                              {"angle", phrase("Angle"), "°",
                               phrase("Anticlockwise from +x, about the first end.")},
                              anyAngle)});
            return all;
        }();
        return rows;
    }
};

} // namespace

const ObjectKind& wallKind() {
    static const WallKind kind;
    return kind;
}

} // namespace carom::ui
