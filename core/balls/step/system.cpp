#include "core/balls/step/system.h"

#include "core/balls/step/free_motion.h"

namespace carom::balls::step {
namespace {

/// Even elastic hops are taken as rest once there would be this many in a step.
constexpr double mostHops = 100;
/// The solvers leave speeds wrong by up to this share of the bodies' own.
constexpr double solverNoise = 1e-9;
/// A support that presses across a contact still stirs it by this share.
constexpr double crossPressing = 1e-4;

/// The share of a link's length that stands for a radius in tolerances.
constexpr double tieScale = 0.1;

/// A bubble's room: some radii, so that a pile can shift, and some sub-steps' travel. A slow body
/// gets more of those, for as long as that brings in no second ring of neighbours. In a pile
/// that is sooner.
constexpr double restingRoom = 0.15;
constexpr double travelsOfFastBody = 3;
constexpr double travelsOfSlowBody = 16;
constexpr double slowBodyRoom = 0.55;
constexpr double slowPiledRoom = 0.25;

} // namespace

System::System(const World& world, double step)
    : firstPistonRank(static_cast<std::uint32_t>(world.balls.size())), pistons(world),
      neighbours(world.box, 0), ledger(world.ledger),
      surfaces(std::make_shared<const Surfaces>(world)),
      gravity(world.conditions.forces.gravity.value()), drag(world.conditions.forces),
      materials(world, *surfaces), thermalWalls(world, *surfaces), inelastic(isInelastic(world)),
      rough(isRough(world)), gauge(world), dt(step) {
    const bool spinning = rough || momentsOf(world).rotational > 0;
    std::vector<double> radii;
    calm.resize(world.balls.size() + pistons.size());
    slots.resize(world.balls.size() + pistons.size());
    for (std::uint32_t rank = 0; rank < world.balls.size(); ++rank) {
        const Ball& ball = world.balls[rank];
        if (ball.fixed)
            continue;
        slots[rank] = balls++;
        Body& body = bodies.emplace_back();
        body.start = {ball.position, ball.velocity};
        body.radius = radii.emplace_back(ball.radius);
        body.mass = ball.mass;
        body.rank = rank;
        typicalRestitution += (materials.between(rank, rank).restitution - typicalRestitution) /
                              static_cast<double>(bodies.size());
        if (spinning)
            spins.push_back({Rotor::of(ball)});
    }
    if (!radii.empty()) {
        const auto median = radii.begin() + std::ssize(radii) / 2;
        std::ranges::nth_element(radii, median);
        typicalRadius = *median;
    } else {
        typicalRadius = taxicab(world.box.size()) / 100; // a scale for pistons alone
    }
    double lightest = never;
    double heaviest = 0;
    const auto weigh = [&](double mass) {
        lightest = std::min(lightest, mass);
        heaviest = std::max(heaviest, mass);
        middleMass = std::sqrt(lightest * heaviest);
    };
    for (const Body& body : bodies)
        weigh(body.mass);
    for (const Piston& piston : world.pistons)
        if (piston.mass)
            weigh(*piston.mass);
    hotSpeed = std::max(length(gravity) * dt / 8, 1e-6 * typicalRadius / dt);
}

KeptContact System::coupled(std::uint32_t rank, std::optional<std::uint32_t> other,
                            std::size_t coupling) const {
    const auto number = static_cast<std::uint32_t>(coupling);
    KeptContact kept{rank, other.value_or(Contact::firstSurface + surfaces->count() + number)};
    kept.state.coupling = number & 0x3FFFU;
    return kept;
}

Encounter System::coupledEncounter(Slot owner, const Contact& contact, const Pose& own,
                                   const Pose& other) const {
    const Coupling& coupling = couplingOf(contact);
    const Body& body = bodies[owner];
    const Vec2 offset = own.position - other.position - surfaces->shift(contact.lap);
    const Vec2 velocity = own.velocity - other.velocity;
    if (coupling.kind == Coupling::Kind::Face)
        return {coupling.normal, dot(offset, coupling.normal) - (body.piston ? 0 : body.radius), 0,
                velocity, body.radius};
    const double distance = length(offset);
    const double side = coupling.kind == Coupling::Kind::Tie ? -1 : 1;
    const double curvature = distance > 0 ? side / distance : 0;
    return {distance > 0 ? offset * curvature : anyNormal(owner),
            side * (distance - coupling.length), curvature, velocity, tieScale * coupling.length};
}

ContactLaw System::coupledLaw(Slot owner, const Contact& contact) const {
    const Coupling& coupling = couplingOf(contact);
    if (coupling.kind != Coupling::Kind::Face)
        return {coupling.restitution};
    return bodies[owner].piston ? materials.betweenPistons()
                                : materials.between(bodies[owner].rank, pistons[coupling.source]);
}

Vec2 System::anyNormal(Slot slot) {
    const Vec2 direction{slot % 4 - 1.5, slot % 7 - 3.0};
    return direction / length(direction);
}

Encounter System::encounterAt(Handle handle, double time) const {
    return encounter(
        handle.owner, *handle.contact,
        [&](Slot slot) {
            const auto [position, velocity] = flightAt(slot, time);
            return Pose{position, velocity, bodies[slot].radius};
        },
        time);
}

bool System::touches(Handle handle, const Encounter& encounter) const {
    const Body& owner = bodies[handle.owner];
    const double reach =
        encounter.curvature != 0 ? 1 / std::abs(encounter.curvature) : owner.radius;
    return encounter.gap <= 2 * touchingGap(owner.start.position, reach);
}

double System::pressing(Handle handle, const Encounter& encounter) const {
    return dot(otherAcceleration(*handle.contact) - bodies[handle.owner].acceleration,
               encounter.normal) -
           encounter.turning();
}

double System::slowSpeed(Handle handle, const Encounter& encounter) const {
    double most = pressing(handle, encounter);
    double speeds = 0;
    const auto consider = [&](const Body& body) {
        // A support that holds a body still would press it, were it to give way.
        const Vec2 support = body.acceleration - gravity - body.steering;
        most = std::max(most,
                        std::abs(dot(support, encounter.normal)) + crossPressing * length(support));
        speeds += taxicab(body.start.velocity);
    };
    consider(bodies[handle.owner]);
    if (handle.contact->isPair())
        consider(bodies[handle.contact->other]);
    // A step that is long for these bodies must not swallow hops that can be seen.
    const double gained = std::min(most * dt, std::sqrt(harmlessFall * encounter.radius * most));
    return gained / 2 *
               std::max(1 - lawOf(handle.owner, *handle.contact).restitution, 1 / mostHops) +
           solverNoise * speeds;
}

double System::pressureOf(Slot owner, const Contact& contact, double force) const {
    if (contact.coupling != 0)
        return isOnPiston(owner, contact) ? gauge.ofSide(force) : 0;
    if (contact.isPair())
        return gauge.ofPair(force, bodies[owner].radius + bodies[contact.other].radius);
    return surfaces->sideOf(contact.surface()) ? gauge.ofSide(force) : 0;
}

void System::bookBound(Ledger& books, Slot owner, const Contact& contact, double impulse) const {
    if (const auto side = contact.isSurface() ? surfaces->sideOf(contact.surface()) : std::nullopt)
        books.sideImpulses[*side] += impulse;
    else if (isOnPiston(owner, contact) &&
             pistons.isGauged(couplingOf(contact).source, couplingOf(contact).face))
        books.pistonForce.pending += impulse;
}

void System::bookLoads(Slot slot, double time, Ledger& books) const {
    const Body& body = bodies[slot];
    for (const Contact& contact : neighbours.owned(slot)) {
        if (contact.load == 0 || !(contact.held || body.piled()))
            continue;
        const double impulse = contact.load * (time - body.since);
        bookBound(books, slot, contact, impulse);
        books.lost.work -= impulse * groundSpeed(contact, (body.since + time) / 2);
    }
}

Flight System::flightAt(Slot slot, double time) const {
    const Body& body = bodies[slot];
    if (body.regime == Regime::Flying && dragOn(body).acts() && time > body.since)
        return fly(body, gravity, drag, time - body.since).flight;
    Flight flight = body.at(time);
    if (body.linked)
        flight.velocity +=
            swings[slot].jerk * ((time - body.since) * std::min(time - swings[slot].end, 0.0) / 2);
    return flight;
}

Flight System::follow(Slot slot, double time, Ledger& books) const {
    const Body& body = bodies[slot];
    const double seconds = time - body.since;
    if (seconds == 0)
        return body.start;
    Flight flight;
    if (body.regime == Regime::Flying && dragOn(body).acts()) {
        const DraggedFlight flown = fly(body, gravity, drag, seconds);
        flight = flown.flight;
        books.lost.drag += flown.energyLost;
    } else {
        flight = body.linked ? flightAt(slot, time) : body.at(time);
    }
    const Vec2 moved = flight.position - body.start.position;
    books.lost.drag -= dot(body.drag, moved);
    if (body.piston)
        books.lost.work -= body.mass * dot(body.steering, moved);
    else if (!flocking.empty())
        books.lost.flocking -= body.mass * dot(flocking[slot], moved);
    if (body.piston || (body.pressure != 0 && !surfaces->wraps()))
        bookLoads(slot, time, books);
    books.pressureIntegral += body.pressure * seconds;
    bookFriction(slot, seconds, books);
    return flight;
}

void System::bookClosing(Ledger& books, double energy) const {
    // Otherwise it goes to what would have ended the hops.
    if (inelastic)
        books.lost.impacts += energy;
    else if (drag.acts())
        books.lost.drag += energy;
    else if (rough)
        books.lost.friction += energy;
    else if (thermalWalls.any())
        books.lost.heat += energy;
}

void System::deflect(Slot slot, Vec2 velocity, double rim) {
    Body& body = bodies[slot];
    double power = dot((body.acceleration - gravity - body.steering) * body.mass - body.drag,
                       velocity - body.start.velocity);
    body.start.velocity = velocity;
    if (rough) {
        Rotor& rotor = spins[slot].rotor;
        power += body.mass * rotor.inertia * rotor.rimAcceleration *
                 (rim - std::exchange(rotor.rim, rim));
    }
    if (body.piled())
        falsePower += power;
}

void System::markChanged(Slot slot) {
    ++bodies[slot].turns;
    unsettle(slot);
    if (!std::exchange(bodies[slot].changed, true))
        changed.push_back(slot);
}

void System::replan(Slot slot, double time) {
    if (!bodies[slot].piled())
        bodies[slot].until = time;
    markChanged(slot);
}

double System::roomWanted(const Body& body, Vec2 velocity, double span) const {
    const double radius = std::min(body.radius, typicalRadius);
    const double travel = (length(velocity) + taxicab(body.acceleration) * span / 2) * span;
    return restingRoom * radius +
           std::max(travelsOfFastBody * travel,
                    std::min(travelsOfSlowBody * travel,
                             (body.piled() ? slowPiledRoom : slowBodyRoom) * radius));
}

void System::enclose(Slot slot, double time, double span) {
    Body& body = bodies[slot];
    const Flight flight = body.at(time);
    const Vec2 moved =
        neighbours.enclose(slot, flight, body.radius, roomWanted(body, flight.velocity, span),
                           restingRoom * std::min(body.radius, typicalRadius), *surfaces);
    body.start.position += moved;
    ledger.wrappedMoment -= moved * body.mass;
    constexpr std::int64_t enclosingWork = 100;
    work += enclosingWork;
}

} // namespace carom::balls::step
