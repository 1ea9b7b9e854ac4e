#include "core/measure/followed_ball.h"

#include "core/model/error.h"

#include <fmt/format.h>

namespace carom::measure {
namespace {

/// The top of the cubic that has both heights and both rates of climb: exact for a parabola. The
/// ball rises at the first bearing and falls at the second.
double peakBetween(const Bearing& from, const Bearing& to) {
    const double seconds = to.time - from.time;
    const double gain = to.position.y - from.position.y;
    const double a = from.velocity.y * seconds;
    const double b = 3 * gain - 2 * a - to.velocity.y * seconds;
    const double c = gain - a - b;
    const double s = a / (std::sqrt(b * b - 3 * a * c) - b);
    return from.position.y + s * (a + s * (b + s * c));
}

} // namespace

BallId followedIn(const balls::World& start, std::optional<BallId> chosen) {
    if (chosen && start.find(*chosen) == nullptr)
        throw InputError(say("there is no ball {} to follow: the scene has {}, and they are "
                             "counted from 0",
                             *chosen, start.balls.size()));
    return chosen.value_or(start.firstMovingBall());
}

void FollowedBall::declare(Findings& findings) {
    findings.declare({"x", say("Ball's x"), "m"});
    findings.declare({"y", say("Ball's y"), "m"});
    findings.declare({"vx", say("Ball's vx"), "m/s"});
    findings.declare({"vy", say("Ball's vy"), "m/s"});
    findings.declare({"y_max", say("Ball's highest y"), "m"});
}

void FollowedBall::begin(const Sight& start) {
    const balls::World& world = start.world();
    id_ = followedIn(world, id_);
    const balls::Ball* ball = world.find(*id_);
    const auto moving = std::ranges::count(world.balls, false, &balls::Ball::fixed);
    watchesHeight_ = ball != nullptr && (watchesHeight_ || static_cast<double>(moving) <= fewBalls);
    if (watchesHeight_) {
        lookout_ = {start.run().script(), 1};
        bearing_ = {world.time, ball->position, ball->velocity};
        highest_ = ball->position.y;
    }
}

double FollowedBall::nextLook(const Sight& now) const {
    return watchesHeight_ ? lookout_.nextLook(now) : noLook;
}

void FollowedBall::look(const Sight& now) {
    see(now.world());
    lookout_.looked(now);
}

void FollowedBall::collide(const BallCollision& row) {
    const bool isA = row.a == id_;
    if (!isA && (row.kind != CollisionKind::Pair || row.b != id_))
        return;
    moveTo(bearing_.flownTo(row.time, isA ? row.uA : row.uB));
    bearing_.velocity = isA ? row.vA : row.vB;
}

void FollowedBall::see(const balls::World& world) {
    if (const balls::Ball* ball = world.find(*id_))
        moveTo(bearing_.seenIn(world, *ball));
}

void FollowedBall::moveTo(const Bearing& next) {
    if (bearing_.velocity.y > 0 && next.velocity.y < 0)
        highest_ = std::fmax(highest_, peakBetween(bearing_, next));
    highest_ = std::fmax(highest_, next.position.y);
    bearing_ = next;
}

void FollowedBall::finish(const balls::World& end, Findings& findings) {
    if (watchesHeight_)
        see(end);
    findings.set("y_max", highest_);
    if (const balls::Ball* ball = end.find(*id_)) {
        findings.set("x", ball->position.x);
        findings.set("y", ball->position.y);
        findings.set("vx", ball->velocity.x);
        findings.set("vy", ball->velocity.y);
    }
}

} // namespace carom::measure
