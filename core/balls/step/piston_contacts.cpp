#include "core/balls/step/piston_contacts.h"

#include "core/balls/step/island_problem.h"
#include "core/balls/step/touch.h"

namespace carom::balls::step {
namespace {

/// The radians of a swing in one sub-step. A pile makes larger errors of its own.
constexpr double swingTurn = 0.05;
constexpr double piledSwingTurn = 0.15;

/// An island has no way out if the contacts fall short by this share of the piston's speed, or if a
/// body would have to squirt at this many times it.
constexpr double crushingShortfall = 0.05;
constexpr double crushingSquirt = 50;
/// Friction and arches can multiply the force that it takes to move a pile, but not this much.
constexpr double crushingForces = 10;

/// Each piston's two faces come first in System::couplings.
std::uint16_t couplingOf(std::size_t piston, Pistons::Side face) {
    return static_cast<std::uint16_t>(1 + 2 * piston + face);
}

bool isDrive(const System& system, const Contact& contact) {
    const Coupling& coupling = system.couplingOf(contact);
    return contact.coupling != 0 && !contact.isPair() && coupling.kind == Coupling::Kind::Face &&
           coupling.source != Pistons::boxEnd;
}

/// After a driven piston's motion has jumped, gives its faces the new one and tells their bodies.
void jolt(System& system, std::size_t piston, double time) {
    std::vector<Slot> resting;
    for (Slot slot = 0; slot < system.bodies.size(); ++slot) {
        for (const Contact& contact : system.neighbours.owned(slot)) {
            if (!isDrive(system, contact) || system.couplingOf(contact).source != piston)
                continue;
            system.markChanged(slot);
            if (contact.held || contact.load > 0)
                system.bringUpTo(resting.emplace_back(slot), time);
        }
    }
    const Vec2 direction = directionOf(system.pistons[piston].axis);
    const AxialMotion::State state = system.pistons.motionOf(piston).at(time);
    for (const Pistons::Side face : {Pistons::Lower, Pistons::Upper}) {
        Coupling& coupling = system.couplings[couplingOf(piston, face)];
        coupling.ground = {direction * (state.place - state.velocity * time),
                           direction * state.velocity};
        coupling.groundAcceleration = {};
    }
    for (const Slot slot : resting)
        knock(system, slot, time, time);
}

} // namespace

void addPistons(System& system, std::vector<KeptContact>& contacts) {
    const Pistons& pistons = system.pistons;
    std::vector<std::optional<std::uint32_t>> ranks(pistons.size()); // of the free ones
    for (std::size_t index = 0; index < pistons.size(); ++index) {
        const Vec2 direction = directionOf(pistons[index].axis);
        const AxialMotion::State state = pistons.motionOf(index).at(0);
        const Flight flight{direction * state.place, direction * state.velocity};
        for (const Pistons::Side face : {Pistons::Lower, Pistons::Upper})
            system.couplings.push_back({.source = index,
                                        .face = face,
                                        .normal = pistons.normalOf(index, face),
                                        .ground = flight});
        if (!pistons[index].mass)
            continue;
        Body& body = system.bodies.emplace_back();
        body.start = flight;
        body.radius = system.typicalRadius; // only as a scale for tolerances
        body.mass = *pistons[index].mass;
        body.steering = direction * state.acceleration - system.gravity;
        body.rank = *(ranks[index] = system.firstPistonRank + static_cast<std::uint32_t>(index));
        body.piston = true;
        if (!system.spins.empty())
            system.spins.emplace_back();
    }

    const auto couple = [&](std::uint32_t rank, std::size_t piston, Pistons::Side face) {
        contacts.push_back(system.coupled(rank, ranks[piston], couplingOf(piston, face)));
    };
    for (const Body& ball : std::span(system.bodies).first(pistons.empty() ? 0 : system.balls)) {
        for (const Axis axis : {Axis::X, Axis::Y}) {
            const auto [below, above] = pistons.around(ball.start.position, axis);
            if (below != Pistons::boxEnd)
                couple(ball.rank, below, Pistons::Upper);
            if (above != Pistons::boxEnd)
                couple(ball.rank, above, Pistons::Lower);
        }
    }
    for (std::size_t index = 0; index < pistons.size(); ++index) {
        for (const Pistons::Side side : {Pistons::Lower, Pistons::Upper}) {
            const std::size_t next = pistons.neighbourOf(index, side);
            if (!ranks[index])
                continue;
            if (next == Pistons::boxEnd) {
                const Vec2 end =
                    directionOf(pistons[index].axis) * pistons.motionBeside(index, side).position;
                contacts.push_back(
                    system.coupled(*ranks[index], std::nullopt, system.couplings.size()));
                system.couplings.push_back(
                    {.normal = -pistons.normalOf(index, side), .ground = {end, {}}});
            } else if (!ranks[next] || index < next) {
                couple(*ranks[index], next,
                       side == Pistons::Lower ? Pistons::Upper : Pistons::Lower);
            }
        }
    }
}

double takePistonLimits(System& system, double rounding) {
    Pistons& pistons = system.pistons;
    double next = never;
    for (std::size_t index = 0; index < pistons.size();) {
        const Pistons::Limit limit = pistons.nextLimit(index, 0);
        if (limit.when.time > rounding || !limit.when.sure) {
            next = std::min(next, std::max(limit.when.time, rounding));
            ++index;
            continue;
        }
        pistons.take(limit, system.ledger);
        jolt(system, index, 0);
        next = never; // which changes the others' limits
        index = 0;
    }
    return next;
}

double swingSpan(const System& system) {
    double fastest = 0;
    for (std::size_t index = 0; index < system.pistons.size(); ++index)
        fastest = std::max(fastest, system.pistons.motionOf(index).angularFrequency());
    return (system.piled > 0 ? piledSwingTurn : swingTurn) / fastest;
}

// The parabola through both ends of the sine's stretch, so that a face never jumps.
void drivePistons(System& system, double span) {
    for (std::size_t index = 0; index < system.pistons.size(); ++index) {
        const AxialMotion& motion = system.pistons.motionOf(index);
        const AxialMotion::State first = motion.at(0);
        const AxialMotion::State last = motion.at(span);
        const double gained = last.velocity - first.velocity;
        // The chord's slope by Hermite's rule, which does not cancel as the places' difference
        // does.
        const double velocity =
            first.velocity + (first.acceleration - last.acceleration) * span / 12;
        const Vec2 direction = directionOf(system.pistons[index].axis);
        for (const Pistons::Side face : {Pistons::Lower, Pistons::Upper}) {
            Coupling& coupling = system.couplings[couplingOf(index, face)];
            coupling.ground = {direction * first.place, direction * velocity};
            coupling.groundAcceleration = direction * (gained / span);
        }
    }
}

void followPistons(const System& system, Pistons& pistons, double time) {
    for (const Body& body : std::span(system.bodies).subspan(system.balls)) {
        const std::size_t index = body.rank - system.firstPistonRank;
        const auto [position, velocity] = body.at(time);
        pistons.deflect(index, time, componentOf(position, pistons[index].axis),
                        componentOf(velocity, pistons[index].axis));
    }
}

void haltPiston(System& system, std::size_t piston, double time) {
    system.pistons.halt(piston, time, system.ledger);
    jolt(system, piston, time);
}

void haltIfCrushing(System& system, const Island& island, ContactSolver solver) {
    for (std::size_t piston = 0; piston < system.pistons.size(); ++piston) {
        const auto advances = [&](Handle handle) {
            const Contact& contact = *handle.contact;
            return isDrive(system, contact) && system.couplingOf(contact).source == piston &&
                   std::max(system.groundSpeed(contact, island.time),
                            system.groundSpeed(
                                contact, island.time + std::min(system.dt, swingSpan(system)))) > 0;
        };
        if (island.contacts.size() < 2 || std::ranges::none_of(island.contacts, advances))
            continue;
        // All is at rest but that face, which moves at 1 m/s.
        IslandProblem problem(system, island);
        std::ranges::fill(problem.velocities, Vec2{});
        std::ranges::fill(problem.rims, 0.0);
        for (std::size_t index = 0; index < island.contacts.size(); ++index) {
            problem.constraints[index].normal =
                system.encounterAt(island.contacts[index], island.time).normal;
            problem.constraints[index].target = advances(island.contacts[index]) ? 1 : 0;
        }
        solver(problem);
        const auto isMet = [&](const Constraint& constraint) {
            return problem.speedOf(constraint) >= constraint.target - crushingShortfall &&
                   length(problem.velocities[constraint.a]) <= crushingSquirt;
        };
        if (!std::ranges::all_of(problem.constraints, isMet))
            haltPiston(system, piston, island.time);
    }
}

bool haltIfCrushingPile(System& system, double span) {
    if (system.pistons.empty())
        return false;
    std::vector<double> loads(1 + 2 * system.pistons.size()); // by coupling
    double mass = 0;
    double explained = 0; // N
    for (Slot slot = 0; slot < system.bodies.size(); ++slot) {
        const Body& body = system.bodies[slot];
        if (!body.piled())
            continue;
        mass += body.mass;
        explained += taxicab(body.drag) + body.mass * (taxicab(system.gravity + body.steering) +
                                                       taxicab(body.start.velocity) / span);
        for (const Contact& contact : system.neighbours.owned(slot))
            if (isDrive(system, contact))
                loads[contact.coupling] += contact.load;
    }
    bool halted = false;
    for (std::size_t index = 1; index < loads.size(); ++index) {
        const Coupling& face = system.couplings[index];
        const double speed = dot(face.groundAt(span).velocity, face.normal);
        if (speed > 0 && loads[index] > crushingForces * (explained + mass * speed / span)) {
            haltPiston(system, face.source, 0);
            halted = true;
        }
    }
    for (Slot slot = 0; halted && slot < system.bodies.size(); ++slot)
        for (Contact& contact : system.neighbours.owned(slot))
            if (system.bodies[slot].piled())
                contact.load = 0;
    return halted;
}

} // namespace carom::balls::step
