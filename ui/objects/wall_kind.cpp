#include "core/balls/geometry.h"
#include "core/balls/spelling.h"
#include "ui/balls/balls_drawing.h"
#include "ui/objects/object_kind.h"

namespace carom::ui {
namespace {

/// Moves the end that was pressed, or else the whole wall.
class ShiftWallStroke final : public Stroke {
public:
    ShiftWallStroke(const Press& press, const balls::Wall& wall) : Stroke(press), wall_(wall) {}

private:
    void follow() override {
        const auto pressed = [this](Vec2 end) {
            return length(end - press_.at) < 2 * clickSlack * press_.pixel;
        };
        const Vec2 shift = now_.at - press_.at;
        balls::Wall moved = wall_;
        if (pressed(wall_.from) || !pressed(wall_.to))
            moved.from += shift;
        if (!pressed(wall_.from))
            moved.to += shift;
        if (world().walls.find(wall_.id) != nullptr)
            edit(balls::SetWall{moved}, "Move a Wall");
    }

    balls::Wall wall_;
};

class WallStroke final : public SpanStroke {
public:
    using SpanStroke::SpanStroke;

    void paint(const Canvas& canvas) const override {
        canvas.line(canvas.camera.toPixel(from()), canvas.camera.toPixel(to()),
                    canvas.colours.accent(), 2.5);
    }

private:
    void finish() override { edit(balls::AddWall{{from(), to()}}, "Draw a Wall"); }
};

class WallKind final : public ObjectKind {
public:
    [[nodiscard]] std::string_view key() const override { return "wall"; }
    [[nodiscard]] QString noun() const override { return "a Wall"; }
    [[nodiscard]] std::vector<Tool> tools() const override {
        return {{40,
                 "wallTool",
                 "tool-wall",
                 "Wall",
                 "Draw a Wall",
                 Qt::Key_W,
                 "Drag from one end to the other.",
                 {Tool::Setting::Brush},
                 beginStroke<WallStroke>}};
    }

    void paint(const SandboxCanvas& canvas) const override {
        for (const balls::Wall& wall : canvas.world.walls)
            canvas.line(canvas.camera.toPixel(wall.from), canvas.camera.toPixel(wall.to),
                        canvas.colours.solid, 2.5 * canvas.weight());
    }

    [[nodiscard]] bool exists(const balls::World& world, Id id) const override {
        return world.walls.find(id) != nullptr;
    }
    [[nodiscard]] std::optional<Id> nearest(const balls::World& world, Vec2 point,
                                            double reach) const override {
        return nearestWithin(world.walls, reach, [&](const balls::Wall& wall) {
            return length(balls::separation(world.box, point, balls::nearestOn(wall, point)));
        });
    }
    [[nodiscard]] std::unique_ptr<Stroke> grab(const Press& press, Id id) const override {
        return std::make_unique<ShiftWallStroke>(press, *press.drawing.world().walls.find(id));
    }
    [[nodiscard]] balls::Edit removal(Id id) const override { return balls::RemoveWall{id}; }

    [[nodiscard]] QString name(const balls::World& /*world*/, Id id) const override {
        return QString("Wall %1").arg(id);
    }
    void loadProperties(const balls::World& world, Id id, balls::Setup& form) const override {
        form.walls = {spelt(*world.walls.find(id))};
    }
    [[nodiscard]] balls::Edit storeProperties(const balls::Setup& form, Id id) const override {
        return balls::SetWall{computed(form.walls.front(), id)};
    }
};

} // namespace

const ObjectKind& wallKind() {
    static const WallKind kind;
    return kind;
}

} // namespace carom::ui
