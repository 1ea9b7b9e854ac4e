#include "core/run/flight_marks.h"

#include "core/balls/geometry.h"

namespace carom {
namespace {

/// Of the radius. Lower hops cannot be seen, and a ball that comes to rest makes endlessly many.
constexpr double leastHopShare = 0.01;
/// cos 60°: a steeper surface is a side, not ground.
constexpr double steepestGround = 0.5;
/// A ball that gains less than this share of a free fall's speed is supported.
constexpr double leastFallShare = 1e-3;
/// The search for a peak ends when the ball's rise is this share of its change over the stretch.
constexpr double peakTolerance = 1e-13;
/// A parabola needs one and drag a handful. `naive`'s velocity jumps, and has no root.
constexpr int mostPeakTrials = 20;

/// Where the ball would hang still from a fixed point, if it has a string or a rod to one.
std::optional<Vec2> swingBottomOf(BallId ball, const balls::World& world, Vec2 up) {
    for (const balls::Link& link : world.links) {
        if (link.kind == balls::LinkKind::Spring || (link.ball != ball && link.other != ball))
            continue;
        if (!link.other)
            return link.anchor - up * *link.length;
        if (const balls::Ball& end = *world.find(link.ball == ball ? *link.other : link.ball);
            end.fixed)
            return end.position - up * *link.length;
    }
    return std::nullopt;
}

} // namespace

void MarkFinder::launch(double time, const balls::Ball& ball) {
    time_ = time;
    ball_ = ball;
    travel_ = {};
    datum_ = box_.edges == balls::Edges::Open ? std::min(0.0, datum_ + heightOf(ball.position)) : 0;
    lowest_ = heightOf(ball.position);
    justLaunched_ = true;
}

void MarkFinder::setSurroundings(const balls::World& world) {
    const Vec2 gravity = world.conditions.forces.gravity.value();
    box_ = world.box;
    gravity_ = length(gravity);
    const Vec2 up = gravity_ > 0 ? -gravity / gravity_ : Vec2{};
    const std::optional<Vec2> bottom = swingBottomOf(ball_.id, world, up);
    const bool rehung = std::exchange(swingBottom_, bottom) != bottom;
    if (std::exchange(up_, up) != up || rehung)
        launch(time_, ball_);
}

double MarkFinder::heightOf(Vec2 position) const {
    const Vec2 rest{up_.x > 0 ? ball_.radius : box_.size().x - ball_.radius,
                    up_.y > 0 ? ball_.radius : box_.size().y - ball_.radius};
    if (swingBottom_ && (box_.edges != balls::Edges::Walls || dot(*swingBottom_ - rest, up_) > 0))
        return dot(position - *swingBottom_, up_);
    return dot(position - rest, up_) - datum_;
}

double MarkFinder::leastHop() const {
    return leastHopShare * ball_.radius;
}

bool MarkFinder::hasClimbed() const {
    const double rise = dot(ball_.velocity, up_);
    return rise > 0 &&
           heightOf(ball_.position) + rise * rise / (2 * gravity_) > lowest_ + leastHop();
}

void MarkFinder::flyTo(double time, const balls::Ball& ball, const Monitor& monitor) {
    const double rise = dot(ball.velocity, up_);
    const bool dropped = justLaunched_ && dot(ball_.velocity, up_) == 0 &&
                         rise < -leastFallShare * gravity_ * (time - time_);
    if (dropped && heightOf(ball_.position) > leastHop())
        mark(FlightMark::Kind::Peak);
    else if (rise <= 0 && hasClimbed())
        findPeak(time, rise, monitor);
    justLaunched_ = justLaunched_ && time == time_;
    moveTo(time, ball.position);
    ball_ = ball;
}

/// By false position, on copies of the run.
void MarkFinder::findPeak(double until, double riseThen, const Monitor& monitor) {
    struct Bound {
        double time, rise;
    };
    Bound early{time_, dot(ball_.velocity, up_)};
    Bound late{until, riseThen};
    const double tolerance = peakTolerance * (early.rise - late.rise);
    probe_.seek(Goal::atTime(time_), monitor);
    Bound root = early;
    Vec2 position = ball_.position;
    for (int trial = 0; trial < mostPeakTrials && std::abs(root.rise) > tolerance; ++trial) {
        const double share = early.rise / (early.rise - late.rise);
        const double time = early.time + (late.time - early.time) * share;
        if (!std::isfinite(time))
            return;
        Run run(probe_);
        run.seek(Goal::atTime(time), monitor);
        const Frame frame = run.frame();
        const balls::Ball* ball = frame.balls().find(ball_.id);
        if (ball == nullptr)
            return;
        position = ball->position;
        root = {time, dot(ball->velocity, up_)};
        if (time == early.time || time == late.time)
            break;
        (root.rise > 0 ? early : late) = root;
    }
    moveTo(root.time, position);
    mark(FlightMark::Kind::Peak);
}

void MarkFinder::collide(const BallCollision& row, Vec2 velocity, const Monitor& monitor) {
    const Vec2 normal = (velocity - ball_.velocity) / length(velocity - ball_.velocity);
    const double closing = dot(ball_.velocity, normal);
    const bool lands = row.kind != CollisionKind::Pair && dot(ball_.velocity, up_) < 0 &&
                       dot(normal, up_) > steepestGround &&
                       closing * closing > 2 * gravity_ * leastHop();
    if (lands || (dot(velocity, up_) <= 0 && hasClimbed())) {
        probe_.seek(Goal::atCollision(toInteger(row.n)), monitor);
        const Frame frame = probe_.frame();
        if (const balls::Ball* ball = frame.balls().find(ball_.id))
            moveTo(row.time, ball->position);
        mark(lands ? FlightMark::Kind::Landing : FlightMark::Kind::Peak);
    }
    ball_.velocity = velocity;
    justLaunched_ = false;
}

void MarkFinder::moveTo(double time, Vec2 position) {
    travel_ += balls::separation(box_, ball_.position, position);
    time_ = time;
    ball_.position = position;
    lowest_ = std::min(lowest_, heightOf(position));
}

void MarkFinder::mark(FlightMark::Kind kind) {
    lowest_ = heightOf(ball_.position);
    marks_.push_back({kind, time_, ball_.position, lowest_, cross(travel_, up_), up_});
    if (kind == FlightMark::Kind::Landing)
        travel_ = {};
}

} // namespace carom
