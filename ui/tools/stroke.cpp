#include "ui/tools/stroke.h"

#include "core/balls/geometry.h"
#include "ui/text/value_text.h"
#include "ui/worker/controller.h"

#include <QElapsedTimer>

#include <algorithm>
#include <cmath>
#include <deque>
#include <numbers>

namespace carom::ui {
namespace {

/// Pixels that a hand shakes by in a click.
constexpr double clickSlack = 4;
/// A press shorter than this adds one ball; a longer one pours, at this interval.
constexpr qint64 pourDelayMs = 300;
constexpr qint64 pourIntervalMs = 40;
/// A throw's velocity is the pointer's over this long before the release.
constexpr double throwSeconds = 0.1;

class EditingStroke : public Stroke {
public:
    EditingStroke(Controller& controller, const Pointer& press)
        : controller_(controller), gesture_(controller.document().newGesture()), press_(press),
          now_(press) {}

    void move(const Pointer& pointer) override {
        dragged_ = dragged_ || length(pointer.at - press_.at) > clickSlack * pointer.pixel;
        unsent_ = dragged_ && (unsent_ || pointer.at != now_.at);
        now_ = pointer;
    }
    void tick() override {
        if (std::exchange(unsent_, false))
            follow();
    }
    void release(const Pointer& pointer) override {
        move(pointer);
        if (dragged_)
            finish();
    }

protected:
    /// The pointer has been dragged somewhere new.
    virtual void follow() {}
    /// A drag has ended.
    virtual void finish() { tick(); }

    void edit(const balls::Edit& change, const QString& text) {
        controller_.edit(change, text, gesture_);
    }
    [[nodiscard]] const balls::World& world() const { return controller_.view()->frame.balls(); }
    [[nodiscard]] bool playing() const {
        return controller_.activity() == Controller::Activity::Playing;
    }

    Controller& controller_;
    Gesture gesture_;
    Pointer press_;
    Pointer now_;
    bool dragged_ = false;
    bool unsent_ = false;
};

class PourStroke final : public EditingStroke {
public:
    PourStroke(Controller& controller, const Pointer& press, const balls::Ball& ball)
        : EditingStroke(controller, press), ball_(ball) {
        QObject::connect(&controller, &Controller::refused, &listener_, [this] { full_ = true; });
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
        ball_.position = now_.at + offset;
        edit(balls::AddBall{ball_}, ball_.fixed ? "Place a Peg" : "Add Balls");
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
class CarryStroke final : public EditingStroke {
public:
    CarryStroke(Controller& controller, const Pointer& press, const balls::Ball& ball)
        : EditingStroke(controller, press), ball_(ball), grip_(ball.position - press.at),
          path_{press} {}

    void move(const Pointer& pointer) override {
        EditingStroke::move(pointer);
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
        if (world().find(ball_.id) != nullptr)
            edit(balls::SetBall{{now_.at + grip_, velocity, ball_.radius, ball_.mass, ball_.id,
                                 fixed}},
                 ball_.fixed ? "Move a Peg" : "Move a Ball");
    }

    balls::Ball ball_;
    Vec2 grip_;
    std::deque<Pointer> path_;
    bool held_ = false;
};

/// The velocity arrow's tip follows the pointer. While the run plays, the ball waits to be let go.
class AimStroke final : public EditingStroke {
public:
    AimStroke(Controller& controller, const Pointer& press, const balls::Ball& ball,
              double arrowSeconds)
        : EditingStroke(controller, press), ball_(ball), arrowSeconds_(arrowSeconds) {}

    void paint(const Canvas& canvas) const override {
        if (!dragged_)
            return;
        const QPointF tip = canvas.camera.toPixel(now_.at);
        canvas.arrow(canvas.camera.toPixel(ball_.position), tip, canvas.colours.ink);
        canvas.caption(tip + QPointF(12, 8), valueLabel(length(aimed()), 3) + " m/s");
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
            edit(balls::SetBall{ball_}, "Set a Velocity");
    }

    balls::Ball ball_;
    double arrowSeconds_;
};

/// Moves the end that was pressed, or else the whole wall.
class ShiftWallStroke final : public EditingStroke {
public:
    ShiftWallStroke(Controller& controller, const Pointer& press, const balls::Wall& wall)
        : EditingStroke(controller, press), wall_(wall) {}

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

/// A drag that makes something inside the box, from one point to another.
class SpanStroke : public EditingStroke {
public:
    using EditingStroke::EditingStroke;

protected:
    [[nodiscard]] Vec2 from() const { return inBox(press_.at); }
    [[nodiscard]] Vec2 to() const { return inBox(now_.at); }

private:
    [[nodiscard]] Vec2 inBox(Vec2 point) const {
        const balls::Box& box = world().box;
        return box.edges == balls::Edges::Open ? point : balls::clampedInto(point, {}, box.size());
    }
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

class FillStroke final : public SpanStroke {
public:
    FillStroke(Controller& controller, const Pointer& press, balls::Fill fill)
        : SpanStroke(controller, press), fill_(std::move(fill)) {}

    void paint(const Canvas& canvas) const override {
        canvas.painter.setPen(QPen(canvas.colours.accent(), 1.5));
        canvas.painter.setBrush(faded(canvas.colours.accent(), 0.15));
        canvas.painter.drawRect(canvas.camera.toPixels(from(), to()));
    }

private:
    void finish() override {
        const Vec2 a = from();
        const Vec2 b = to();
        fill_.region = balls::Region{{std::min(a.x, b.x), std::min(a.y, b.y)},
                                     {std::max(a.x, b.x), std::max(a.y, b.y)}};
        fill_.seed = static_cast<double>(world().nextId) + 1; // so that no two fills look alike
        edit(balls::AddFill{fill_}, "Fill a Region");
    }

    balls::Fill fill_;
};

class EraseStroke final : public EditingStroke {
public:
    EraseStroke(Controller& controller, const Pointer& press, const ToolValues& values)
        : EditingStroke(controller, press), values_(values), swept_(press.at) {
        sweep();
    }

    void tick() override { sweep(); }

private:
    /// Along the whole way since the last call, so that a quick hand misses nothing.
    void sweep() {
        const double radius = values_.brush * now_.pixel;
        const Vec2 way = now_.at - swept_;
        const int dabs = 1 + static_cast<int>(length(way) / radius);
        for (int dab = 1; dab <= dabs; ++dab) {
            const Vec2 centre = swept_ + way * (static_cast<double>(dab) / dabs);
            if (pick(world(), centre, radius))
                edit(balls::Erase{centre, radius}, "Erase");
        }
        swept_ = now_.at;
    }

    const ToolValues& values_; ///< the brush may change size on the way
    Vec2 swept_;
};

} // namespace

std::unique_ptr<Stroke> beginStroke(Controller& controller, const ToolValues& values,
                                    const BallsDrawing& stage, const Pick& picked,
                                    const Pointer& press) {
    if (values.tool == Tool::Erase)
        return std::make_unique<EraseStroke>(controller, press, values);
    if (values.tool == Tool::Wall)
        return std::make_unique<WallStroke>(controller, press);
    if (values.tool == Tool::Fill)
        return std::make_unique<FillStroke>(controller, press, values.fill);

    const balls::Ball* ball = picked.ball ? stage.world().find(*picked.ball) : nullptr;
    if (ball != nullptr) {
        controller.selectBall(ball->id);
        if (values.tool == Tool::Velocity && !ball->fixed)
            return std::make_unique<AimStroke>(controller, press, *ball, stage.arrowSeconds());
        return std::make_unique<CarryStroke>(controller, press, *ball);
    }
    if (picked.wall)
        return std::make_unique<ShiftWallStroke>(controller, press,
                                                 *stage.world().walls.find(*picked.wall));
    if (values.tool == Tool::Add)
        return std::make_unique<PourStroke>(controller, press, values.ball);
    if (values.tool == Tool::Peg)
        return std::make_unique<PourStroke>(controller, press,
                                            balls::Ball{{}, {}, values.ball.radius, 1, 0, true});
    controller.selectBall(std::nullopt);
    return nullptr;
}

} // namespace carom::ui
