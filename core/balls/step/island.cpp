#include "core/balls/step/island.h"

#include "core/balls/step/free_motion.h"

#include <cassert>

namespace carom::balls::step {
namespace {

/// The angle, in radians, by which a contact's normal may turn on one leg.
constexpr double mostTurn = 0.02;
/// How far, in radii, a leg under drag may stray from the true path.
constexpr double dragError = 1e-5;
/// A leg is solved again, with better normals and drag, until that moves its end by no more than
/// this many radii. If a few passes do not do it, it is too long.
constexpr double settledShift = 1e-7;
constexpr int mostPasses = 6;
/// A leg that is cut short on a curve ends off it by up to this many radii, which the next one
/// makes good. Deeper overlaps were there before, and pushing them out would add energy.
constexpr double curveError = 1e-5;
/// On a curve, closing at this angle goes no deeper than a touch.
constexpr double grazingAngle = 1e-4;

constexpr std::int64_t islandContactWork = 30;

template <class Joins>
Island islandOf(System& system, Slot seed, double time, Joins joins) {
    Island island{time, {seed}, {}};
    system.bringUpTo(seed, time);
    for (std::size_t next = 0; next < island.bodies.size(); ++next) {
        const Slot slot = island.bodies[next];
        for (const Contact& entry : system.neighbours.entries(slot)) {
            const auto known = std::ranges::find(island.bodies, entry.other);
            if (known < island.bodies.begin() + static_cast<std::ptrdiff_t>(next))
                continue; // seen from its other end
            const Handle handle = system.neighbours.resolve(slot, entry);
            if (!joins(handle))
                continue;
            if (entry.isPair() && known == island.bodies.end()) {
                if (island.bodies.size() == Island::mostBodies) {
                    island.whole = false;
                    continue;
                }
                island.bodies.push_back(entry.other);
                system.bringUpTo(entry.other, time);
            }
            island.contacts.push_back(handle);
        }
    }
    return island;
}

/// An island as the solver takes it. Bodies are numbered by their place in it.
struct IslandProblem {
    IslandProblem(const System& system, const Island& island) {
        for (const Slot slot : island.bodies) {
            velocities.push_back(system.bodies[slot].start.velocity);
            inverseMasses.push_back(1 / system.bodies[slot].mass);
        }
        for (const auto [owner, contact] : island.contacts)
            constraints.push_back(
                {placeOf(island, owner),
                 contact->isPair() ? placeOf(island, contact->other) : Constraint::fixed,
                 {}});
    }

    static Slot placeOf(const Island& island, Slot slot) {
        return static_cast<Slot>(std::ranges::find(island.bodies, slot) - island.bodies.begin());
    }

    std::vector<Constraint> constraints;
    std::vector<Vec2> velocities;
    std::vector<double> inverseMasses;
};

/// Finds one leg for an island's bodies, whose accelerations are its working estimate.
class LegSolver {
public:
    LegSolver(System& system, const Island& island, ContactSolver solver)
        : system_(system), island_(island), solver_(solver), problem_(system, island) {
        for (const Handle handle : island.contacts) {
            starts_.push_back(system.encounterAt(handle, island.time));
            linear_ &= starts_.back().curvature == 0;
        }
        linear_ &= system.drag.quadratic == 0;
    }

    /// Returns how long the leg is.
    double solve(double remaining) {
        double longest = shortenedUntilFit(system_.dt, false);
        for (int pass = 1;; ++pass) {
            // Equal legs up to the sub-step's end, unless that is so near that rounding would rule.
            const double span = std::max(remaining / std::ceil(remaining / longest), longest / 4);
            const bool settled = solveOnce(remaining > 0 ? span : longest) || linear_;
            const double shorter =
                shortenedUntilFit(settled || pass < mostPasses ? longest : longest / 2, true);
            if (shorter < longest && shorter > roundoff * island_.time) {
                longest = shorter;
                pass = 0;
            } else if (settled || pass == mostPasses) {
                return span_;
            }
        }
    }

private:
    Body& bodyAt(Slot place) { return system_.bodies[island_.bodies[place]]; }

    [[nodiscard]] bool fits(double span, bool accelerating) {
        for (std::size_t index = 0; index < starts_.size(); ++index) {
            const auto [a, b, normal, target, impulse] = problem_.constraints[index];
            const Vec2 acceleration =
                bodyAt(a).acceleration - (b != Constraint::fixed ? bodyAt(b).acceleration : Vec2{});
            const double speed = length(starts_[index].velocity) +
                                 (accelerating ? length(acceleration) * span / 2 : 0);
            if (speed * span * starts_[index].curvature > mostTurn)
                return false;
        }
        return !accelerating || std::ranges::none_of(island_.bodies, [&](Slot slot) {
            const Body& body = system_.bodies[slot];
            const double decay = system_.drag.stiffness(body.start.velocity) * span / body.mass;
            return length(body.acceleration) * std::min(span, span_) * span * std::min(decay, 1.0) >
                   12 * dragError * body.radius;
        });
    }

    double shortenedUntilFit(double span, bool accelerating) {
        while (span > 0 && !fits(span, accelerating))
            span /= 2;
        return span;
    }

    /// Returns whether the estimate was good enough.
    bool solveOnce(double span) {
        // An estimate from a longer leg may overshoot wildly under strong drag.
        const double trust = span == span_ || span_ == 0 ? 1 : 0;
        span_ = span;
        std::vector<ImplicitStep> steps;
        for (Slot place = 0; place < island_.bodies.size(); ++place) {
            const Body& body = bodyAt(place);
            steps.emplace_back(body, body.acceleration * trust, system_.gravity, system_.drag,
                               span);
            problem_.velocities[place] = steps.back().velocity;
            problem_.inverseMasses[place] = steps.back().inverseMass;
        }
        for (std::size_t index = 0; index < starts_.size(); ++index) {
            const auto [owner, contact] = island_.contacts[index];
            const Encounter& start = starts_[index];
            Constraint& constraint = problem_.constraints[index];
            constraint.normal =
                start.curvature == 0
                    ? start.normal
                    : system_
                          .encounter(owner, *contact,
                                     [&](Slot slot) {
                                         const Body& body = system_.bodies[slot];
                                         return Pose{
                                             (body.start.position +
                                              body.start.after(span, body.acceleration).position) /
                                                 2,
                                             {},
                                             body.radius};
                                     })
                          .normal;
            constraint.target = -2 * gapToClose(island_.contacts[index], start) / span -
                                dot(start.velocity, constraint.normal);
            constraint.impulse = contact->load * span;
        }
        solver_(problem_.constraints, problem_.velocities, problem_.inverseMasses);
        system_.work += islandContactWork * (1 + std::ssize(starts_));

        for (std::size_t index = 0; index < starts_.size(); ++index)
            island_.contacts[index].contact->load = problem_.constraints[index].impulse / span;
        bool settled = true;
        for (Slot place = 0; place < island_.bodies.size(); ++place) {
            Body& body = bodyAt(place);
            const Vec2 change = problem_.velocities[place] - body.start.velocity;
            settled &=
                taxicab(change - body.acceleration * span) * span <= settledShift * body.radius;
            body.acceleration = change / span;
            body.drag = system_.drag.force(steps[place].partWay(body.start.velocity, change));
        }
        return settled;
    }

    [[nodiscard]] double gapToClose(Handle handle, const Encounter& start) const {
        const double noise = touchingGap(system_.bodies[handle.owner].start.position, start.radius);
        const bool offCurve = start.curvature > 0 && start.gap > -curveError * start.radius;
        return start.gap > noise || (offCurve && start.gap < -4 * noise) ? start.gap : 0;
    }

    System& system_;
    const Island& island_;
    ContactSolver solver_;
    IslandProblem problem_;
    std::vector<Encounter> starts_;
    bool linear_ = true; ///< so that one pass is exact
    double span_ = 0;    ///< of the last pass
};

/// Gives a body with no contacts its next leg, unless that takes an implicit step.
bool planFlight(System& system, Body& body, double end) {
    std::optional<double> span = never;
    if (system.drag.acts())
        span = flightSpan(body, system.gravity, system.drag,
                          std::max(end - body.since, system.dt / 16));
    if (!span)
        return false;
    body.regime = Regime::Flying;
    body.drag = {};
    body.acceleration = system.gravity + body.steering;
    if (system.drag.acts()) {
        // Flown from the origin, so that a short leg's bend is not lost in the rounding.
        Body seen = body;
        seen.start.position = {};
        const Vec2 moved = fly(seen, system.gravity, system.drag, *span).flight.position;
        body.acceleration = (moved / *span - body.start.velocity) * (2 / *span);
    }
    body.until = body.since + *span;
    return true;
}

} // namespace

Island heldIsland(System& system, Slot seed, double time) {
    return islandOf(system, seed, time, [&](Handle handle) {
        Contact& contact = *handle.contact;
        const Body& owner = system.bodies[handle.owner];
        if (!contact.held || owner.lastTouch == time)
            return contact.held;
        if (system.covers(contact, owner.at(time).position) &&
            (contact.load > 0 || system.touches(handle, system.encounterAt(handle, time))))
            return true;
        contact.release();
        return false;
    });
}

Island touchingIsland(System& system, Slot seed, double time) {
    return islandOf(system, seed, time, [&](Handle handle) {
        Body& owner = system.bodies[handle.owner];
        if (!system.covers(*handle.contact, owner.at(time).position) ||
            !system.touches(handle, system.encounterAt(handle, time)))
            return false;
        owner.lastTouch = time;
        return handle.contact->held = true;
    });
}

void closeContacts(System& system, const Island& island, ContactSolver solver) {
    IslandProblem problem(system, island);
    std::vector<double> closingSpeeds;
    bool anyClosing = false;
    for (std::size_t index = 0; index < island.contacts.size(); ++index) {
        const Handle handle = island.contacts[index];
        const Encounter now = system.encounterAt(handle, island.time);
        Constraint& constraint = problem.constraints[index];
        constraint.normal = now.normal;
        if (!system.touches(handle, now))
            constraint.target = -2 * now.gap / system.dt;
        else if (now.curvature > 0 && handle.contact->load == 0)
            constraint.target = -grazingAngle * std::abs(cross(now.velocity, now.normal));
        anyClosing |= closingSpeeds.emplace_back(now.closingSpeed()) > -constraint.target;
    }
    if (!anyClosing)
        return;
    solver(problem.constraints, problem.velocities, problem.inverseMasses);
    system.work += islandContactWork * std::ssize(island.contacts);

    for (std::size_t place = 0; place < island.bodies.size(); ++place)
        system.deflect(island.bodies[place], problem.velocities[place]);
    for (std::size_t index = 0; index < island.contacts.size(); ++index) {
        const auto [owner, contact] = island.contacts[index];
        const Constraint& constraint = problem.constraints[index];
        assert(constraint.impulse >= 0);
        system.bookClosing(system.ledger,
                           constraint.impulse * (closingSpeeds[index] - constraint.target) / 2);
        system.ledger.pressureIntegral += system.pressureOf(owner, *contact, constraint.impulse);
    }
}

bool planLegs(System& system, const Island& island, double end, ContactSolver solver) {
    assert(island.whole);
    for (const Slot slot : island.bodies) {
        assert(!system.bodies[slot].piled() && system.bodies[slot].since == island.time);
        system.bodies[slot].pressure = 0;
        system.markChanged(slot);
    }
    const double soonest = std::nextafter(island.time, never);
    if (Body& body = system.bodies[island.bodies.front()];
        island.contacts.empty() && planFlight(system, body, end)) {
        body.until = std::max(body.until, soonest);
        return false;
    }

    double span = LegSolver(system, island, solver).solve(end - island.time);
    bool loaded = false;
    for (const auto [owner, contact] : island.contacts) {
        Body& body = system.bodies[owner];
        body.pressure += system.pressureOf(owner, *contact, contact->load);
        loaded |= contact->load > 0;
        if (contact->load > 0 && !contact->isPair())
            span = std::min(span, system.surfaces->timeToLeave(contact->surface(), body.start,
                                                               body.acceleration));
    }
    for (const Slot slot : island.bodies) {
        system.bodies[slot].regime = Regime::Supported;
        system.bodies[slot].until = std::max(island.time + span, soonest);
    }
    return loaded;
}

} // namespace carom::balls::step
