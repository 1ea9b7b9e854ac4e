#include "core/balls/step/link_forces.h"

#include "core/balls/links.h"
#include "core/balls/step/island_problem.h"
#include "core/balls/step/piston_contacts.h"

namespace carom::balls::step {
namespace {

/// The radians of a small swing that one leg may take. The period errs by a twelfth of the square.
constexpr double swingPerLeg = 0.06;
/// Likewise for the quiver of a light ball between taut links, which need only be stable.
constexpr double quiverPerLeg = 0.4;

/// A link with pegs taken as anchors. There is none between two fixed points.
struct MovingEnds {
    std::uint32_t rank = 0;
    std::optional<std::uint32_t> other;
    Vec2 anchor;
};
std::optional<MovingEnds> movingEndsOf(const Link& link, const World& world) {
    const Ball* ball = world.find(link.ball);
    const Ball* other = link.other ? world.find(*link.other) : nullptr;
    if (ball->fixed)
        std::swap(ball, other);
    if (ball == nullptr || ball->fixed)
        return std::nullopt;
    const auto rankOf = [&](const Ball* end) {
        return static_cast<std::uint32_t>(end - world.balls.data());
    };
    if (other != nullptr && !other->fixed)
        return MovingEnds{rankOf(ball), rankOf(other), {}};
    return MovingEnds{rankOf(ball), std::nullopt, other != nullptr ? other->position : link.anchor};
}

/// The contact with the ties that reach from it, as far as they are taut. It comes first.
Island tiedIsland(System& system, Handle struck, double time) {
    Island island{time, {struck.owner}, {struck}};
    if (struck.contact->isPair())
        island.bodies.push_back(struck.contact->other);
    for (std::size_t next = 0; next < island.bodies.size(); ++next) {
        const Slot slot = island.bodies[next];
        if (!system.bodies[slot].linked)
            continue;
        for (const Contact& entry : system.neighbours.entries(slot)) {
            if (!system.isTie(entry))
                continue;
            const Handle handle = system.neighbours.resolve(slot, entry);
            if (std::ranges::find(island.contacts, handle.contact, &Handle::contact) !=
                island.contacts.end())
                continue;
            const Encounter now = system.encounterAt(handle, time);
            const bool taut = (handle.contact->load > 0 || system.touches(handle, now)) &&
                              now.closingSpeed() >= -system.slowSpeed(handle, now);
            if (!entry.rigid && !taut)
                continue;
            if (entry.isPair() &&
                std::ranges::find(island.bodies, entry.other) == island.bodies.end()) {
                if (island.bodies.size() == Island::mostLinkedBodies)
                    continue;
                system.bringUpTo(island.bodies.emplace_back(entry.other), time);
            }
            island.contacts.push_back(handle);
        }
    }
    return island;
}

} // namespace

void addTies(System& system, const World& world, std::vector<KeptContact>& contacts) {
    for (std::size_t index = 0; index < world.links.size(); ++index) {
        const Link& link = world.links[index];
        const std::optional<MovingEnds> ends = movingEndsOf(link, world);
        if (!ends || link.kind == LinkKind::Spring)
            continue;
        const bool rod = link.kind == LinkKind::Rod;
        for (const Coupling::Kind kind : {Coupling::Kind::Tie, Coupling::Kind::Strut}) {
            if (kind == Coupling::Kind::Strut && !rod)
                continue;
            contacts.push_back(system.coupled(ends->rank, ends->other, system.couplings.size()));
            contacts.back().state.held = contacts.back().state.rigid = rod;
            system.couplings.push_back({.kind = kind,
                                        .source = index,
                                        .length = *link.length,
                                        .restitution = rod ? 0 : link.restitution,
                                        .ground = {ends->anchor, {}}});
        }
        system.swings.resize(system.balls);
        system.bodies[system.slots[ends->rank]].linked = true;
        system.bodies[system.slots[ends->other.value_or(ends->rank)]].linked = true;
    }
}

double tieSpan(const System& system, const Island& island) {
    double span = never;
    for (const auto [owner, contact] : island.contacts) {
        if (!system.isTie(*contact))
            continue;
        const Body& body = system.bodies[owner];
        const double yield =
            1 / body.mass + (contact->isPair() ? 1 / system.bodies[contact->other].mass : 0);
        const double size = system.couplingOf(*contact).length;
        span =
            std::min({span, swingPerLeg * std::sqrt(size / length(system.gravity + body.steering)),
                      quiverPerLeg * std::sqrt(size / (2 * yield * std::abs(contact->load)))});
    }
    return span;
}

void addSwing(System& system, Handle tie, double span) {
    const double start = system.bodies[tie.owner].since;
    const Encounter middle = system.encounter(tie.owner, *tie.contact, [&](Slot slot) {
        const auto [position, velocity] = system.bodies[slot].at(start + span / 2);
        return Pose{position, velocity};
    });
    const auto add = [&](Slot slot, double sign) {
        system.swings[slot].jerk += middle.velocity * (sign * tie.contact->load * middle.curvature /
                                                       system.bodies[slot].mass);
        system.swings[slot].end = start + span;
    };
    add(tie.owner, 1);
    if (tie.contact->isPair())
        add(tie.contact->other, -1);
}

// Newton's law at every contact at once. Each impulse then does the work that its own restitution
// calls for, so an elastic impact on a rod loses nothing.
std::optional<LinkedImpact> linkedImpact(System& system, Handle handle, double time,
                                         ContactSolver solver, std::optional<double> thermalSpeed) {
    if (!system.bodies[handle.owner].linked &&
        !(handle.contact->isPair() && system.bodies[handle.contact->other].linked))
        return std::nullopt;
    const Island island = tiedIsland(system, handle, time);
    if (island.contacts.size() == 1)
        return std::nullopt;
    haltIfCrushing(system, island, solver);
    IslandProblem problem(system, island);
    std::vector<double> closingSpeeds;
    for (std::size_t index = 0; index < island.contacts.size(); ++index) {
        const auto [owner, contact] = island.contacts[index];
        const Encounter now = system.encounterAt(island.contacts[index], time);
        problem.constraints[index].normal = now.normal;
        problem.constraints[index].target =
            system.lawOf(owner, *contact).restitution *
            std::max(closingSpeeds.emplace_back(now.closingSpeed()), 0.0);
    }
    if (system.rough)
        problem.grips.front().rolling.coefficient = 0;
    if (thermalSpeed) {
        // The wall meets the mass that the links add too, and sends that off as slowly as a gas of
        // such bodies would. It has no grip.
        if (system.rough)
            problem.grips.front().sliding.coefficient = 0;
        IslandProblem trial = problem;
        trial.constraints.front().target = *thermalSpeed;
        trial.solve(system, island, time, solver);
        const double massShare = system.bodies[handle.owner].mass *
                                 (closingSpeeds.front() + *thermalSpeed) /
                                 trial.constraints.front().impulse;
        problem.constraints.front().target =
            *thermalSpeed * std::sqrt(massShare > 0 ? std::min(massShare, 1.0) : 1);
    }
    const IslandProblem before = problem;
    problem.solve(system, island, time, solver);

    const auto colliderAt = [&](Slot place) {
        Collider collider = system.colliderOf(island.bodies[place]);
        collider.velocity = problem.velocities[place];
        collider.rim = system.rough ? problem.rims[place] : collider.rim;
        return collider;
    };
    const bool pair = handle.contact->isPair();
    const double impulse = problem.constraints.front().impulse;
    LinkedImpact linked{{colliderAt(0),
                         pair ? colliderAt(1) : system.groundOf(*handle.contact, time),
                         closingSpeeds.front(), impulse},
                        {}};
    Impact<double>& impact = linked.impact;
    impact.work = impulse * system.groundSpeed(*handle.contact, time);
    if (thermalSpeed)
        impact.heat = impulse * (problem.constraints.front().target - closingSpeeds.front()) / 2;
    for (std::size_t index = thermalSpeed ? 1 : 0; index < island.contacts.size(); ++index)
        if (const Contact& contact = *island.contacts[index].contact;
            index == 0 || !(contact.held || contact.rigid))
            impact.lostToRestitution += problem.constraints[index].impulse *
                                        (closingSpeeds[index] - problem.constraints[index].target) /
                                        2;
    if (system.rough) {
        const Grip& grip = problem.grips.front();
        impact.impulseTangential = grip.sliding.impulse;
        impact.lostToFriction = (before.rubbingOf(0).powerAtStart(grip) +
                                 problem.rubbingOf(0).powerAtEnd(grip, impulse)) /
                                2;
    }
    for (Slot place = pair ? 2 : 1; place < island.bodies.size(); ++place)
        system.deflect(linked.others.emplace_back(island.bodies[place]), colliderAt(place).velocity,
                       colliderAt(place).rim);
    return linked;
}

Springs::Springs(const World& world) : longestSpan_(springSpan(world)) {
    for (const Link& link : world.links) {
        if (const auto ends = movingEndsOf(link, world); ends && link.kind == LinkKind::Spring) {
            springs_.push_back({link, ends->rank, ends->other});
            springs_.back().link.anchor = ends->anchor;
        }
    }
}

Flight Springs::offsetOf(const Spring& spring, const System& system, double ahead) {
    const auto flightOf = [&](std::uint32_t rank) {
        const Body& body = system.bodies[system.slots[rank]];
        return Flight{body.start.position + body.start.velocity * ahead,
                      body.start.velocity + body.acceleration * ahead};
    };
    const Flight own = flightOf(spring.rank);
    const Flight other = spring.other ? flightOf(*spring.other) : Flight{spring.link.anchor, {}};
    const Vec2 offset = own.position - other.position;
    return {offset + system.surfaces->wrapping(offset + system.surfaces->boxSize() / 2),
            own.velocity - other.velocity};
}

void Springs::pull(System& system, double span) {
    const auto forEachEnd = [&](const Spring& spring, auto visit) {
        visit(system.slots[spring.rank], -1.0);
        if (spring.other)
            visit(system.slots[*spring.other], 1.0);
    };
    for (const Spring& spring : springs_)
        forEachEnd(spring, [&](Slot slot, double) {
            system.bodies[slot].steering = system.flocking.empty() ? Vec2{} : system.flocking[slot];
        });
    dampingPower_ = 0;
    for (const Spring& spring : springs_) {
        const auto [offset, velocity] = offsetOf(spring, system, span / 2);
        const double distance = length(offset);
        const Vec2 direction = distance > 0 ? offset / distance : Vec2{};
        const double rate = dot(velocity, direction);
        dampingPower_ += spring.link.damping * rate * rate;
        const Vec2 force = direction * spring.link.tensionAt(distance, rate);
        forEachEnd(spring, [&](Slot slot, double sign) {
            system.bodies[slot].steering += force * (sign / system.bodies[slot].mass);
        });
    }
    for (const Spring& spring : springs_)
        forEachEnd(spring, [&](Slot slot, double) { system.bodies[slot].steer(system.gravity); });
    constexpr std::int64_t springWork = 8;
    system.work += springWork * std::ssize(springs_);
}

double Springs::energy(const System& system) const {
    double energy = 0;
    for (const Spring& spring : springs_)
        energy += spring.link.energyAt(length(offsetOf(spring, system, 0).position));
    return energy;
}

void putTensions(const System& system, World& world) {
    for (Link& link : world.links) {
        const auto [from, to] = endsOf(link, world);
        const Vec2 parting = (link.other ? world.find(*link.other)->velocity : Vec2{}) -
                             world.find(link.ball)->velocity;
        const double distance = length(to - from);
        link.tension =
            link.kind == LinkKind::Spring
                ? link.tensionAt(distance, distance > 0 ? dot(parting, to - from) / distance : 0)
                : 0;
    }
    for (Slot slot = 0; slot < system.balls && !world.links.empty(); ++slot) {
        if (!system.bodies[slot].linked)
            continue;
        for (const Contact& contact : system.neighbours.owned(slot))
            if (const Coupling& coupling = system.couplingOf(contact);
                coupling.kind != Coupling::Kind::Face)
                world.links[coupling.source].tension +=
                    coupling.kind == Coupling::Kind::Tie ? contact.load : -contact.load;
    }
}

} // namespace carom::balls::step
