#include "core/balls/event/simulation.h"

#include "core/balls/contact/impact.h"

#include <fmt/format.h>

namespace carom::balls::event {
namespace {

using Kind = Schedule::Kind;

/// Hops that die away are summed as a series once a single hop as long as all of them would be this
/// low, in radii. Waiting longer would let the rounding of the height into the time.
constexpr double summedHopRadii = 1e-7;
/// A hop this low, in radii, is rest: there would be about a million of them each second.
constexpr double lowestHopRadii = 1e-11;

} // namespace

Simulation::Simulation(const World& world)
    : scenery_(world), schedule_(world), materials_(world, surfaces()),
      thermalWalls_(world, surfaces()), accounts_(world), rattles_(world), epoch_(world.time),
      eventTime_(world.time), time_(world.time), collisions_(world.collisions) {
    if (isRough(world) || momentsOf(world).rotational > 0)
        for (const Ball& ball : world.balls)
            rotors_.emplace_back(Rotor::of(ball), world.time);
    restartClock();
    lookAhead();
    takeAllButCollisions();
}

void Simulation::take(CollisionRows* rows) {
    time_ = nextTime();
    takeOne(rows);
    takeAllButCollisions();
}

void Simulation::coast(double time) {
    time_ = std::max(time_, time);
}

void Simulation::takeAllButCollisions() {
    constexpr std::size_t eventsPerBall = 16;
    constexpr std::size_t eventsToRestartTheClock = 100'000;
    std::size_t left = eventsToRestartTheClock + eventsPerBall * schedule_.bodies().size();
    while (!next_.collision && !ending_ && epoch_ + next_.event.time <= time_) {
        takeOne(nullptr);
        if (--left == 0)
            ending_ = {Outcome::Stalled,
                       say("At t = {:.7g} s a ball moves too fast for double precision to "
                           "tell one moment from the next.",
                           time_)};
    }
}

void Simulation::lookAhead() {
    Schedule::Event& event = next_.event;
    schedule_.findNext(event);
    const auto bodies = schedule_.bodies();
    const Vec2 gravity = schedule_.gravity();
    next_.collision = false;
    if (event.kind == Kind::Pair) {
        next_.first = bodies[event.slot].at(event.time, gravity);
        next_.second = bodies[event.target].at(event.time, gravity);
        next_.apart = next_.second.position - next_.first.position;
        const Vec2 box = surfaces().boxSize();
        if (surfaces().wraps() && 4 * taxicab(next_.apart) > std::min(box.x, box.y)) {
            const Vec2 image = surfaces().wrapping(next_.apart + box / 2);
            next_.apart = next_.second.position + image - next_.first.position;
        }
        next_.collision = closing(next_.apart, next_.first.velocity, next_.second.velocity);
    } else if (event.kind == Kind::Surface) {
        next_.first = bodies[event.slot].at(event.time, gravity);
        const Body& body = bodies[event.slot];
        const auto [position, velocity] = next_.first;
        next_.touch = surfaces().separation(event.surface(), position);
        const double speed = -dot(velocity, next_.touch.normal);
        const bool closes = speed > speedNoise(velocity);
        next_.pinched =
            closes && speed * (event.time - body.time) <= 4 * touchingGap(position, body.radius) &&
            surfaces().pinch(position, body.radius, next_.touch.normal);
        // A warm wall throws off even a ball that only lies on it.
        next_.collision =
            (closes || thermalWalls_.temperatureOf(event.surface()) > 0.0) && !next_.pinched;
    } else if (event.kind == Kind::Piston) {
        next_.collision = isPistonHit(event);
    }

    const auto& resting = schedule_.resting();
    if (resting.empty())
        return;
    const bool contact = event.kind == Kind::Pair || event.kind == Kind::Surface ||
                         (event.kind == Kind::Piston &&
                          schedule_.planOf(event.target).meets == Schedule::PistonPlan::Ball);
    if (event.time > restTime_ || (contact && resting.contains(event.slot)) ||
        (event.kind == Kind::Pair && resting.contains(event.target))) {
        event.time = std::min(event.time, restTime_);
        next_.collision = false;
        next_.last = true;
    }
}

void Simulation::takeOne(CollisionRows* rows) {
    const Schedule::Event& event = next_.event;
    now_ = event.time;
    eventTime_ = time_;
    if (next_.last) {
        endInContact(say("Ball {}", scenery_.idOf(schedule_.bodies()[firstToRest_].rank)),
                     Text::of(surfaces().nameOf(schedule_.resting().at(firstToRest_).surface)));
        return;
    }
    switch (event.kind) {
    case Kind::Crossing:
        accounts_.bookWrap(schedule_.bodies()[event.slot].mass, schedule_.cross(event));
        break;
    case Kind::Stale:
        schedule_.dismiss(event.slot, now_);
        break;
    case Kind::Review:
        schedule_.predict(event.slot, now_);
        break;
    case Kind::Pair:
        takePair(rows);
        break;
    case Kind::Surface:
        takeSurface(rows);
        break;
    case Kind::Piston:
        takePiston(rows);
        break;
    }
    if (schedule_.worn(now_) && schedule_.resting().empty())
        restartClock();
    lookAhead();
}

void Simulation::takePair(CollisionRows* rows) {
    meetInPair(rows);
    schedule_.predict(next_.event.slot, next_.event.target, now_);
}

// Flattened, so that the colliders and the impact stay in registers.
[[gnu::flatten]] void Simulation::meetInPair(CollisionRows* rows) {
    Body& a = schedule_.bodies()[next_.event.slot];
    Body& b = schedule_.bodies()[next_.event.target];
    const double flightA = now_ - a.time;
    const double flightB = now_ - b.time;
    a.turn(next_.first, now_);
    b.turn(next_.second, now_);

    if (next_.collision) {
        const Vec2 apart = next_.apart;
        const ContactLaw law = materials_.between(a.rank, b.rank);
        const Collider<double> first = colliderOf(a);
        const Collider<double> second = colliderOf(b);
        const Impact impact = impactOf(apart, first, &second, law);
        const double spun = deflect(a, impact.a) + deflect(b, impact.b);
        ++collisions_;
        accounts_.bookPair(now_, impact, a.radius + b.radius, spun);
        const auto watchIfCramped = [&](const Body& body, double flightTime) {
            if (rattles_.isCramped(impact.closingSpeed, flightTime, body.radius))
                watch(body, {.closingSpeed = impact.closingSpeed,
                             .flightTime = flightTime,
                             .damping = impact.damping()});
        };
        watchIfCramped(a, flightA);
        watchIfCramped(b, flightB);
        if (rows != nullptr)
            rows->emplace_back(
                described({collisions_, time_, CollisionKind::Pair, scenery_.idOf(a.rank),
                           scenery_.idOf(b.rank),
                           surfaces().wrapped(a.flight.position +
                                              apart * (a.radius / (a.radius + b.radius)))},
                          first, second, impact, a.radius, b.radius));
    }
}

void Simulation::takeSurface(CollisionRows* rows) {
    Body& body = schedule_.bodies()[next_.event.slot];
    const Surface surface = next_.event.surface();
    const double flightTime = now_ - body.time;
    body.turn(next_.first, now_);

    if (next_.pinched) {
        endInJam(body, say("jammed"));
        return;
    }
    if (next_.collision) {
        const Vec2 normal = next_.touch.normal;
        const ContactLaw law = materials_.between(body.rank, surface);
        const Collider<double> before = colliderOf(body);
        const Impact impact =
            thermalWalls_.temperatureOf(surface)
                ? thermalWalls_.reemit(surface, normal, before, collisions_)
                : collide<double>(lineInto(normal, body.flight.position), before, {}, law);
        const double spun = deflect(body, impact.a);
        ++collisions_;
        bookSurface(impact, spun);
        watch(body, {.closingSpeed = impact.closingSpeed,
                     .flightTime = flightTime,
                     .damping = impact.damping(),
                     .surface = surface});
        if (rows != nullptr)
            rows->emplace_back(
                described({collisions_, time_, CollisionKind::Wall, scenery_.idOf(body.rank), 0,
                           surfaces().wrapped(body.flight.position - normal * body.radius)},
                          before, {}, impact, body.radius, 0));
    }
    restIfPressed();
    schedule_.predict(next_.event.slot, now_);
}

Collider<double> Simulation::colliderOf(const Body& body) const {
    if (rotors_.empty())
        return {body.flight.velocity, body.mass};
    const Rotor& rotor = rotors_[body.rank].first;
    return {body.flight.velocity, body.mass, rotor.rim, rotor.inertia};
}

double Simulation::deflect(Body& body, const Collider<double>& after) {
    body.flight.velocity = after.velocity;
    if (rotors_.empty())
        return 0;
    auto& [rotor, since] = rotors_[body.rank];
    const double before = rotor.energy(body.mass);
    rotor = rotor.after(time_ - std::exchange(since, time_));
    rotor.rim = after.rim;
    return rotor.energy(body.mass) - before;
}

std::optional<double> Simulation::timeToRest(const Body& body, double speed, double pressing,
                                             double restitution) {
    if (!(pressing > 0))
        return std::nullopt;
    const double height = speed * speed / (2 * pressing);
    const double loss = 1 - restitution;
    if (height < summedHopRadii * body.radius * loss * loss)
        return 2 * std::max(speed, 0.0) / (pressing * loss);
    if (height <= lowestHopRadii * body.radius + 4 * gapNoise(body.flight.position, body.radius))
        return 0;
    return std::nullopt;
}

void Simulation::bookSurface(const Impact<double>& impact, double spun) {
    if (const Pistons& pistons = schedule_.pistons(); !pistons.empty())
        accounts_.setPerimeter(pistons.wettedPerimeter(now_));
    accounts_.bookSurface(now_, impact, next_.touch.normal,
                          surfaces().sideOf(next_.event.surface()), spun);
}

void Simulation::restIfPressed() {
    const Slot slot = next_.event.slot;
    const Surface surface = next_.event.surface();
    const Vec2 normal = next_.touch.normal;
    Body& body = schedule_.bodies()[slot];
    const double speed = dot(body.flight.velocity, normal);
    const double sliding = cross(body.flight.velocity, normal);
    const double weight = -dot(schedule_.gravity(), normal);
    const ContactLaw law = materials_.between(body.rank, surface);
    // One low hop on a thermal wall says nothing of the next.
    const std::optional<double> temperature = thermalWalls_.temperatureOf(surface);
    std::optional<double> seconds = timeToRest(
        body, temperature ? std::sqrt(*temperature / body.mass) : speed,
        weight - next_.touch.curvature * sliding * sliding, temperature ? 1 : law.restitution);
    if (!seconds)
        return;
    if (law.friction > 0 ||
        law.rolling > 0) // which would act during the hops, so they cannot be passed over
        seconds = 0;

    body.flight.velocity -= normal * speed;
    const Impact<double> hops{.a = {},
                              .b = {},
                              .impulse = body.mass * (weight * *seconds - speed),
                              .lostToRestitution = 0.5 * body.mass * speed * speed};
    bookSurface(hops, 0);
    schedule_.rest(slot, {surface, schedule_.gravity() + normal * weight});
    if (now_ + *seconds < restTime_) {
        restTime_ = now_ + *seconds;
        firstToRest_ = slot;
    }
}

void Simulation::endInContact(const Text& what, const Text& support) {
    ending_ = {Outcome::Collapsed,
               say("{} lies on {} from t = {:.7g} s. A lasting contact has no "
                   "separate collisions to follow; the auto and step engines go on.",
                   what, support, time_)};
}

[[gnu::noinline]] void Simulation::watch(const Body& body, RattleWatch::Hit hit) {
    hit.rank = body.rank;
    hit.count = body.turns;
    hit.radius = body.radius;
    hit.speed = taxicab(body.flight.velocity);
    const RattleWatch::Verdict verdict = rattles_.observe(hit);
    if (verdict != RattleWatch::Verdict::Free && !ending_)
        endInJam(body, verdict == RattleWatch::Verdict::Jam ? say("jammed")
                                                            : say("in an inelastic collapse"));
}

void Simulation::endInJam(const Body& body, const Text& kind) {
    ending_ = {Outcome::Collapsed,
               say("Ball {} is {} at t = {:.7g} s: it collides endlessly with no room to "
                   "move. The auto and step engines go on.",
                   scenery_.idOf(body.rank), kind, time_)};
}

void Simulation::restartClock() {
    // What the world's time is too coarse to hold stays on the local clock.
    const double rest = now_ - (time_ - epoch_);
    for (Body& body : schedule_.bodies()) {
        body.flight = body.at(now_, schedule_.gravity());
        body.time = rest;
        accounts_.bookWrap(body.mass, surfaces().wrapping(body.flight.position));
        body.flight.position = surfaces().wrapped(body.flight.position);
    }
    accounts_.recount(schedule_.bodies(), now_, rest);
    schedule_.pistons().restartClock(now_, rest);
    epoch_ = time_;
    now_ = rest;
    schedule_.rebuild(now_);
}

double Simulation::present() const {
    return time_ == eventTime_ ? now_ : std::max(now_, std::min(time_ - epoch_, next_.event.time));
}

World Simulation::world() const {
    const double now = present();
    const auto& resting = schedule_.resting();
    std::vector<Flight> flights(scenery_.start().balls.size()); // by rank
    for (Slot slot = 0; const Body& body : schedule_.bodies()) {
        const auto found = resting.find(slot++);
        flights[body.rank] =
            body.at(now, found != resting.end() ? found->second.acceleration : schedule_.gravity());
    }
    const auto place = [&](World& world, std::uint32_t rank) {
        std::optional<Rotor> rotor;
        if (!rotors_.empty())
            rotor = rotors_[rank].first.after(time_ - rotors_[rank].second);
        scenery_.put(world, rank, flights[rank], rotor, surfaces());
    };
    World world = scenery_.at(time_, collisions_, accounts_.ledgerAt(now), place);
    const Pistons& pistons = schedule_.pistons();
    pistons.put(world, now);
    for (std::size_t index = 0; index < pistons.size(); ++index)
        world.ledger.lost.work -=
            pistons[index].load * (world.pistons[index].position - pistons[index].position);
    return world;
}

std::size_t Simulation::bytes() const {
    return sizeof *this + scenery_.bytes() + bytesOf(rotors_) + schedule_.bytes() +
           rattles_.bytes();
}

} // namespace carom::balls::event
