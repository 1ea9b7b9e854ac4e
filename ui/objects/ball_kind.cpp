#include "core/balls/geometry.h"
#include "core/balls/spelling.h"
#include "ui/balls/ball_labels.h"
#include "ui/balls/balls_drawing.h"
#include "ui/objects/ball_painting.h"
#include "ui/objects/object_kind.h"
#include "ui/text/language.h"
#include "ui/text/value_text.h"
#include "ui/worker/controller.h"

#include <QElapsedTimer>

#include <deque>
#include <numbers>

namespace carom::ui {
namespace {

/// A press shorter than this adds one ball; a longer one pours, at this interval.
constexpr qint64 pourDelayMs = 300;
constexpr qint64 pourIntervalMs = 40;
/// A throw's velocity is the pointer's over this long before the release.
constexpr double throwSeconds = 0.1;

/// Pixels by which a click may miss an arrow's tip.
constexpr double tipReach = 10;

class PourStroke final : public Stroke {
public:
    PourStroke(const Press& press, const balls::Ball& ball) : Stroke(press), ball_(ball) {
        QObject::connect(&controller_, &Controller::refused, &listener_, [this] { full_ = true; });
        add({});
    }

    void tick() override {
        if (full_ || ball_.fixed ||
            sinceLast_.elapsed() < (poured_ == 1 ? pourDelayMs : pourIntervalMs))
            return;
        // Off centre by turns, or the balls would stack in one perfect column.
        const double angle = poured_ * 2 * std::numbers::pi / std::numbers::phi;
        add(Vec2{std::cos(angle), std::sin(angle)} * (0.2 * ball_.radius));
    }

private:
    void finish() override {}
    void add(Vec2 offset) {
        ball_.position = snapped(now_.at) + offset;
        edit(balls::AddBall{ball_},
             ball_.fixed ? QObject::tr("Place a Peg") : QObject::tr("Add Balls"));
        sinceLast_.start();
        ++poured_;
    }

    balls::Ball ball_;
    QObject listener_;
    QElapsedTimer sinceLast_;
    int poured_ = 0;
    bool full_ = false;
};

/// While the run plays, the ball is a peg in the hand and leaves with the hand's velocity.
class CarryStroke final : public Stroke {
public:
    CarryStroke(const Press& press, const balls::Ball& ball)
        : Stroke(press), ball_(ball), grip_(ball.position - press.pointer.at),
          path_{press.pointer} {}

    void move(const Pointer& pointer) override {
        Stroke::move(pointer);
        path_.push_back(pointer);
        while (path_.size() > 1 && pointer.seconds - path_.front().seconds > throwSeconds)
            path_.pop_front();
    }

private:
    void follow() override {
        held_ = held_ || playing();
        put(held_ ? Vec2{} : ball_.velocity, held_ || ball_.fixed);
    }
    void finish() override {
        const double seconds = (now_.seconds - path_.front().seconds) * controller_.pace().speed;
        const Vec2 thrown =
            seconds > 0 && !ball_.fixed ? (now_.at - path_.front().at) / seconds : Vec2{};
        put(playing() ? thrown : ball_.velocity, ball_.fixed);
    }
    void put(Vec2 velocity, bool fixed) {
        balls::Ball moved = ball_;
        moved.position = snapped(now_.at + grip_);
        moved.velocity = velocity;
        moved.fixed = fixed;
        if (world().find(ball_.id) != nullptr)
            edit(balls::SetBall{moved},
                 ball_.fixed ? QObject::tr("Move a Peg") : QObject::tr("Move a Ball"));
    }

    balls::Ball ball_;
    Vec2 grip_;
    std::deque<Pointer> path_;
    bool held_ = false;
};

/// The velocity arrow's tip follows the pointer. While the run plays, the ball waits to be let go.
class AimStroke final : public Stroke {
public:
    AimStroke(const Press& press, const balls::Ball& ball, double arrowSeconds)
        : Stroke(press), ball_(ball), arrowSeconds_(arrowSeconds) {}

    void paint(const Canvas& canvas) const override {
        if (!dragged_)
            return;
        const QPointF tip = canvas.camera.toPixel(now_.at);
        canvas.arrow(canvas.camera.toPixel(ball_.position), tip, canvas.colours.ink);
        paintReading(canvas, polarLabel(aimed(), "m/s"));
    }

private:
    [[nodiscard]] Vec2 aimed() const { return (now_.at - ball_.position) / arrowSeconds_; }
    void follow() override {
        if (!playing() || !ball_.fixed)
            put(playing());
    }
    void finish() override { put(false); }
    void put(bool waiting) {
        ball_.fixed = waiting;
        ball_.velocity = waiting ? Vec2{} : aimed();
        if (world().find(ball_.id) != nullptr)
            edit(balls::SetBall{ball_}, QObject::tr("Set a Velocity"));
    }

    balls::Ball ball_;
    double arrowSeconds_;
};

class FillStroke final : public SpanStroke {
public:
    explicit FillStroke(const Press& press) : SpanStroke(press), fill_(press.values.fill) {}

    void paint(const Canvas& canvas) const override {
        canvas.painter.setPen(QPen(canvas.colours.accent(), 1.5));
        canvas.painter.setBrush(faded(canvas.colours.accent(), 0.15));
        canvas.painter.drawRect(canvas.camera.toPixels(from(), to()));
        const Vec2 size = to() - from();
        if (dragged_)
            paintReading(
                canvas, QStringLiteral("%1 × %2 m")
                            .arg(valueLabel(std::abs(size.x), 3), valueLabel(std::abs(size.y), 3)));
    }

private:
    void finish() override {
        const Vec2 a = from();
        const Vec2 b = to();
        fill_.region = balls::Region{{std::min(a.x, b.x), std::min(a.y, b.y)},
                                     {std::max(a.x, b.x), std::max(a.y, b.y)}};
        fill_.seed = static_cast<double>(world().nextId) + 1; // so that no two fills look alike
        edit(balls::AddFill{fill_}, QObject::tr("Fill a Region"));
    }

    balls::Fill fill_;
};

std::unique_ptr<Stroke> pourBalls(const Press& press) {
    return press.hit ? grabHit(press) : std::make_unique<PourStroke>(press, press.values.ball);
}

std::unique_ptr<Stroke> placePeg(const Press& press) {
    balls::Ball peg;
    peg.radius = press.values.ball.radius;
    peg.fixed = true;
    return press.hit ? grabHit(press) : std::make_unique<PourStroke>(press, peg);
}

std::unique_ptr<Stroke> aimBall(const Press& press) {
    const std::optional<BallId> id = ballOf(press.hit);
    const balls::Ball* ball = id ? press.drawing.world().find(*id) : nullptr;
    if (ball == nullptr || ball->fixed)
        return grabHit(press);
    press.controller.select(press.hit);
    return std::make_unique<AimStroke>(press, *ball, press.drawing.arrowSeconds());
}

/// The ball whose velocity arrow ends at the pointer; the selected one goes first.
std::optional<ObjectRef> arrowTipAt(const Press& press) {
    const balls::World& world = press.drawing.world();
    const auto ends = [&](const balls::Ball& ball) {
        const Vec2 tip = ball.position + ball.velocity * press.drawing.arrowSeconds();
        return !ball.fixed && length(tip - press.pointer.at) < tipReach * press.pointer.pixel;
    };
    const std::optional<BallId> id = ballOf(press.controller.selection());
    if (const balls::Ball* selected = id ? world.find(*id) : nullptr;
        selected != nullptr && ends(*selected))
        return press.controller.selection();
    const auto found = std::ranges::find_if(world.balls, ends);
    if (found == world.balls.end())
        return std::nullopt;
    return ObjectRef{ObjectRef::ball, found->id};
}

/// Pegs too, since a ball becomes one by a property.
class BallKind final : public ObjectKind {
public:
    [[nodiscard]] std::string_view key() const override { return ObjectRef::ball; }
    [[nodiscard]] QString removalName() const override { return QObject::tr("Remove a Ball"); }
    [[nodiscard]] std::vector<Tool> tools() const override {
        using enum Tool::Setting;
        return {
            {10,
             "addTool",
             "tool-add",
             phrase("Ball"),
             phrase("Add Balls"),
             Qt::Key_B,
             phrase("Click to add, hold to pour."),
             {Radius, Mass, Velocity},
             pourBalls},
            {30,
             "velocityTool",
             "tool-velocity",
             phrase("Velocity"),
             phrase("Set Velocity"),
             Qt::Key_A,
             phrase("Drag from a ball, or by its arrow's tip."),
             {},
             aimBall,
             Qt::CrossCursor,
             "velocity",
             arrowTipAt},
            {50,
             "pegTool",
             "tool-peg",
             phrase("Peg"),
             phrase("Place a Peg"),
             Qt::Key_P,
             phrase("Click to place a peg."),
             {Radius, Snap},
             placePeg},
            {60,
             "fillTool",
             "tool-fill",
             phrase("Fill"),
             phrase("Fill a Region"),
             Qt::Key_F,
             phrase("Drag over the region."),
             {Radius, Mass, Count, Speed},
             beginStroke<FillStroke>},
        };
    }

    void paint(const SandboxCanvas& canvas) const override { paintBalls(canvas); }
    void paintSelected(const SandboxCanvas& canvas, Id id) const override {
        const balls::Ball& ball = *canvas.world.find(id);
        canvas.captions << name(canvas.world, id) + ": " + massAndSpeed(canvas, ball);
        const QPointF centre = canvas.camera.toPixel(ball.position);
        const double radius = std::max(3.0, ball.radius * canvas.camera.scale()) + 2.5;
        if (!canvas.camera.view().adjusted(-radius, -radius, radius, radius).contains(centre))
            return;
        canvas.ring(centre, radius, canvas.colours.ink, 2);
        if (!ball.fixed && canvas.freeBody == nullptr) // among forces it would pass for one
            canvas.arrow(centre,
                         centre + canvas.camera.toPixelOffset(ball.velocity * canvas.arrowSeconds),
                         canvas.colours.ink);
    }

    [[nodiscard]] bool exists(const balls::World& world, Id id) const override {
        return world.find(id) != nullptr;
    }
    [[nodiscard]] std::optional<Id> nearest(const balls::World& world, Vec2 point,
                                            double reach) const override {
        return nearestWithin(world.balls, reach, [&](const balls::Ball& ball) {
            return length(balls::separation(world.box, point, ball.position)) - ball.radius;
        });
    }
    [[nodiscard]] std::unique_ptr<Stroke> grab(const Press& press, Id id) const override {
        press.controller.select(ObjectRef{key(), id});
        return std::make_unique<CarryStroke>(press, *press.drawing.world().find(id));
    }
    [[nodiscard]] balls::Edit removal(Id id) const override { return balls::RemoveBall{id}; }
    [[nodiscard]] balls::Edit addition(const balls::World& /*world*/, const balls::Setup& from,
                                       std::size_t index) const override {
        return balls::AddBall{computed(from.balls[index])};
    }
    [[nodiscard]] Id nextId(const balls::World& world) const override { return world.nextId; }

    [[nodiscard]] QString name(const balls::World& world, Id id) const override {
        return (world.find(id)->fixed ? QObject::tr("Peg %1") : QObject::tr("Ball %1")).arg(id);
    }
    [[nodiscard]] bool shows(const balls::Setup& form, std::string_view key) const override {
        if (key == "angle") // it only places the mark, and the run moves that
            return false;
        return !form.balls[0].fixed ||
               !(key == "mass" || key == "spin" || key == "inertia" || isOfVelocity(key));
    }
    void loadProperties(const balls::World& world, Id id, balls::Setup& form) const override {
        form.balls.resize(1);
        form.balls[0] = spelt(*world.find(id), form.balls[0]);
    }
    [[nodiscard]] balls::Edit storeProperties(const balls::Setup& form, Id id,
                                              std::string_view key) const override {
        return balls::SetBall{computed(form.balls[0], id), key != "position", !isOfVelocity(key),
                              key != "spin"};
    }

private:
    static bool isOfVelocity(std::string_view key) {
        return key == "velocity" || key == "speed" || key == "direction";
    }
};

} // namespace

const ObjectKind& ballKind() {
    static const BallKind kind;
    return kind;
}

} // namespace carom::ui
