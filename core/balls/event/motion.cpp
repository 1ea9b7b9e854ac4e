#include "core/balls/event/motion.h"

#include "core/balls/event/contact_time.h"
#include "core/balls/event/memory.h"

#include <fmt/format.h>

namespace carom::balls::event {
namespace {

using Kind = Schedule::Kind;

World fixedPartOf(const World& world) {
    World frame{world.time, world.collisions, world.box,    world.conditions,
                {},         world.walls,      world.nextId, {}};
    std::ranges::copy_if(world.balls, std::back_inserter(frame.balls), &Ball::fixed);
    return frame;
}

void turn(Body& body, const Flight& flight, double now) {
    body.flight = flight;
    body.time = now;
    ++body.turns;
}

} // namespace

Motion::Motion(const World& world)
    : frame_(fixedPartOf(world)), ids_(world.balls.size()),
      pairRestitution_(world.conditions.restitution.bodies.value()),
      wallRestitution_(world.conditions.restitution.walls.value()), schedule_(world),
      accounts_(world), rattles_(world), epoch_(world.time), eventTime_(world.time),
      time_(world.time) {
    std::ranges::transform(world.balls, ids_.begin(), &Ball::id);
    restartClock();
    lookAhead();
    takeAllButCollisions();
}

void Motion::step(CollisionRows* rows) {
    time_ = nextTime();
    take(rows);
    takeAllButCollisions();
}

void Motion::coast(double time) {
    time_ = std::max(time_, time);
}

// Leaving none of the present instant's other events for later makes the state a function of the
// count and the time alone.
void Motion::takeAllButCollisions() {
    constexpr std::size_t eventsPerBall = 16;
    constexpr std::size_t eventsToRestartTheClock = 100'000;
    std::size_t left = eventsToRestartTheClock + eventsPerBall * ids_.size();
    while (!next_.collision && !ending_ && epoch_ + next_.event.time <= time_) {
        take(nullptr);
        if (--left == 0)
            ending_ = {Outcome::Stalled,
                       fmt::format("At t = {:.7g} s a ball moves too fast for double precision to "
                                   "tell one moment from the next.",
                                   time_)};
    }
}

void Motion::lookAhead() {
    Schedule::Event& event = next_.event = schedule_.next();
    const auto bodies = schedule_.bodies();
    const Vec2 gravity = schedule_.gravity();
    next_.collision = false;
    if (event.kind == Kind::Pair) {
        if (bodies[event.target].rank < bodies[event.slot].rank)
            std::swap(event.slot, event.target);
        next_.first = bodies[event.slot].at(event.time, gravity);
        next_.second = bodies[event.target].at(event.time, gravity);
        next_.apart = next_.second.position - next_.first.position;
        if (schedule_.surfaces().wraps()) {
            const Vec2 image = wrapping(next_.apart + schedule_.surfaces().boxSize() / 2);
            next_.apart = next_.second.position + image - next_.first.position;
        }
        next_.collision = closing(next_.apart, next_.first.velocity, next_.second.velocity);
    } else if (event.kind == Kind::Surface) {
        next_.first = bodies[event.slot].at(event.time, gravity);
        next_.touch = schedule_.surfaces().touch(event.target, next_.first.position);
        next_.collision =
            dot(next_.first.velocity, next_.touch.normal) < -speedNoise(next_.first.velocity);
    }

    const auto& resting = schedule_.resting();
    if (resting.empty())
        return;
    const bool contact = event.kind == Kind::Pair || event.kind == Kind::Surface;
    if (event.time > restTime_ || (contact && resting.contains(event.slot)) ||
        (event.kind == Kind::Pair && resting.contains(event.target))) {
        event.time = std::min(event.time, restTime_);
        next_.collision = false;
        next_.last = true;
    }
}

void Motion::take(CollisionRows* rows) {
    const Schedule::Event& event = next_.event;
    now_ = event.time;
    eventTime_ = time_;
    if (next_.last) {
        endAtRest();
        return;
    }
    switch (event.kind) {
    case Kind::Crossing:
        accounts_.bookWrap(schedule_.bodies()[event.slot].mass, schedule_.cross(event));
        break;
    case Kind::Stale:
        schedule_.predict(event.slot, now_);
        break;
    case Kind::Pair:
        takePair(rows);
        break;
    case Kind::Surface:
        takeSurface(rows);
        break;
    }
    if (schedule_.worn(now_) && schedule_.resting().empty())
        restartClock();
    lookAhead();
}

void Motion::takePair(CollisionRows* rows) {
    Body& a = schedule_.bodies()[next_.event.slot];
    Body& b = schedule_.bodies()[next_.event.target];
    const double flightA = now_ - a.time;
    const double flightB = now_ - b.time;
    turn(a, next_.first, now_);
    turn(b, next_.second, now_);

    if (next_.collision) {
        const Vec2 apart = next_.apart;
        const double squared = dot(apart, apart);
        const double approach = dot(apart, a.flight.velocity - b.flight.velocity);
        // Rounding the sum of the masses by itself would err the same way at every collision, and
        // the energy would drift in proportion to their number.
        const double share =
            (1 + pairRestitution_) * approach / (squared * a.mass + squared * b.mass);
        a.flight.velocity -= apart * (share * b.mass);
        b.flight.velocity += apart * (share * a.mass);

        const double distance = std::sqrt(squared);
        const double speed = approach / distance;
        const double impulse = share * a.mass * b.mass * distance;
        const double lost = 0.5 * impulse * speed * (1 - pairRestitution_);
        ++frame_.collisions;
        accounts_.bookPair(now_, impulse, distance, lost);
        watch(a, {speed, flightA, std::nullopt});
        watch(b, {speed, flightB, std::nullopt});
        if (rows != nullptr)
            rows->emplace_back(BallCollision{
                frame_.collisions, time_, CollisionKind::Pair, ids_[a.rank], ids_[b.rank],
                wrapped(a.flight.position + apart * (a.radius / (a.radius + b.radius))),
                next_.first.velocity, next_.second.velocity, a.flight.velocity, b.flight.velocity,
                impulse, lost});
    }
    schedule_.predict(next_.event.slot, now_);
    schedule_.predict(next_.event.target, now_);
}

void Motion::takeSurface(CollisionRows* rows) {
    Body& body = schedule_.bodies()[next_.event.slot];
    const Surface surface = next_.event.target;
    const double flightTime = now_ - body.time;
    turn(body, next_.first, now_);

    if (next_.collision) {
        const Vec2 normal = next_.touch.normal;
        Vec2& velocity = body.flight.velocity;
        const double speed = -dot(velocity, normal);
        // A slanted normal's length is off by the same rounding at every bounce. Projecting a
        // second time, on a vector that differs each time, keeps that out of the energy.
        const Vec2 inward = normal * -speed;
        const double squared = dot(inward, inward);
        const double correction = std::isnormal(squared) ? dot(velocity, inward) / squared : 1;
        velocity -= inward * ((1 + wallRestitution_) * correction);

        const double impulse = body.mass * speed * (1 + wallRestitution_);
        const double lost = 0.5 * impulse * speed * (1 - wallRestitution_);
        ++frame_.collisions;
        accounts_.bookSurface(now_, normal, impulse, lost, Surfaces::isBoxWall(surface));
        watch(body, {speed, flightTime, surface});
        if (rows != nullptr)
            rows->emplace_back(
                BallCollision{frame_.collisions, time_, CollisionKind::Wall, ids_[body.rank], 0,
                              wrapped(body.flight.position - normal * body.radius),
                              next_.first.velocity, Vec2{}, velocity, Vec2{}, impulse, lost});
    }
    restIfPressed();
    schedule_.predict(next_.event.slot, now_);
}

void Motion::restIfPressed() {
    const Slot slot = next_.event.slot;
    const Surface surface = next_.event.target;
    const auto [normal, curvature] = next_.touch;
    Body& body = schedule_.bodies()[slot];
    const double speed = dot(body.flight.velocity, normal);
    const double sliding = cross(body.flight.velocity, normal);
    const double weight = -dot(schedule_.gravity(), normal);
    const auto seconds =
        timeToRest(body, speed, weight - curvature * sliding * sliding, wallRestitution_);
    if (!seconds)
        return;

    body.flight.velocity -= normal * speed;
    accounts_.bookSurface(now_, normal, body.mass * (weight * *seconds - speed),
                          0.5 * body.mass * speed * speed, Surfaces::isBoxWall(surface));
    schedule_.rest(slot, {surface, schedule_.gravity() + normal * weight});
    if (now_ + *seconds < restTime_) {
        restTime_ = now_ + *seconds;
        firstToRest_ = slot;
    }
}

void Motion::endAtRest() {
    ending_ = {
        Outcome::Collapsed,
        fmt::format("Ball {} lies on {} from t = {:.7g} s. A lasting contact has no "
                    "separate collisions to follow; the auto and step engines go on.",
                    ids_[schedule_.bodies()[firstToRest_].rank],
                    schedule_.surfaces().nameOf(schedule_.resting().at(firstToRest_).surface),
                    time_)};
}

void Motion::watch(const Body& body, const RattleWatch::Impact& impact) {
    const RattleWatch::Verdict verdict = rattles_.observe(body, impact);
    if (verdict == RattleWatch::Verdict::Free || ending_)
        return;
    ending_ = {
        Outcome::Collapsed,
        fmt::format("Ball {} is {} at t = {:.7g} s: it collides endlessly with no room to "
                    "move. The auto and step engines go on.",
                    ids_[body.rank],
                    verdict == RattleWatch::Verdict::Jam ? "jammed" : "in an inelastic collapse",
                    time_)};
}

void Motion::restartClock() {
    // What the world's time is too coarse to hold stays on the local clock.
    const double rest = now_ - (time_ - epoch_);
    for (Body& body : schedule_.bodies()) {
        body.flight = body.at(now_, schedule_.gravity());
        body.time = rest;
        accounts_.bookWrap(body.mass, wrapping(body.flight.position));
        body.flight.position = wrapped(body.flight.position);
    }
    accounts_.recount(schedule_.bodies(), now_, rest);
    epoch_ = time_;
    now_ = rest;
    schedule_.rebuild(now_);
}

Vec2 Motion::wrapping(Vec2 position) const {
    if (!schedule_.surfaces().wraps())
        return {};
    const auto along = [](double coordinate, double period) {
        return 0 <= coordinate && coordinate < period ? 0
                                                      : -period * std::floor(coordinate / period);
    };
    const Vec2 box = schedule_.surfaces().boxSize();
    return {along(position.x, box.x), along(position.y, box.y)};
}

Vec2 Motion::wrapped(Vec2 position) const {
    return position + wrapping(position);
}

World Motion::world() const {
    const double now =
        time_ == eventTime_ ? now_ : std::max(now_, std::min(time_ - epoch_, next_.event.time));
    World world = frame_;
    world.time = time_;
    world.ledger = accounts_.ledgerAt(now);
    world.balls.resize(ids_.size());
    for (const Ball& peg : frame_.balls)
        world.balls[static_cast<std::size_t>(std::ranges::lower_bound(ids_, peg.id) -
                                             ids_.begin())] = peg;

    const auto put = [&](const Body& body, Vec2 acceleration) {
        const auto [position, velocity] = body.at(now, acceleration);
        world.balls[body.rank] = {position, velocity, body.radius, body.mass, ids_[body.rank]};
    };
    for (const Body& body : schedule_.bodies())
        put(body, schedule_.gravity());
    for (const auto& [slot, resting] : schedule_.resting())
        put(schedule_.bodies()[slot], resting.acceleration);
    if (schedule_.surfaces().wraps()) {
        for (Ball& ball : world.balls) {
            const Vec2 moved = ball.fixed ? Vec2{} : wrapping(ball.position);
            ball.position += moved;
            world.ledger.wrappedMoment -= moved * ball.mass;
        }
    }
    return world;
}

std::size_t Motion::bytes() const {
    return sizeof *this + bytesOf(frame_.balls, frame_.walls, ids_) + schedule_.bytes() +
           rattles_.bytes();
}

} // namespace carom::balls::event
