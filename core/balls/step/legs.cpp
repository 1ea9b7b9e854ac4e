// The next legs of an island's bodies.
#include "core/balls/step/free_motion.h"
#include "core/balls/step/island_problem.h"
#include "core/balls/step/link_forces.h"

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
/// A leg ends where a contact stops slipping, unless that is within this share of either end.
constexpr double gripShare = 0.01;

/// Of a link that a pile has stretched, a leg mends this many radii.
constexpr double mostMended = 1e-3;

/// A leg that is to end at a seam goes this share further, so that it is sure to pass it.
constexpr double pastSeam = 1e-3;
/// In a leg shorter than this share of the longest, rounding would rule the forces.
constexpr double shortestShare = 1e-4;

/// Finds one leg for an island's bodies, whose accelerations are its working estimate.
class LegSolver {
public:
    LegSolver(System& system, const Island& island, ContactSolver solver)
        : system_(system), island_(island), solver_(solver), problem_(system, island) {
        for (const Handle handle : island.contacts) {
            starts_.push_back(system.encounterAt(handle, island.time));
            curved_ |= starts_.back().curvature != 0;
        }
        linear_ = !curved_ && system.drag.quadratic == 0;
    }

    /// Returns how long the leg is.
    double solve(double remaining) {
        longest_ = shortenedUntilFit(system_.dt, false);
        for (int pass = 1;; ++pass) {
            const double span =
                remaining / std::ceil(remaining / longest_); // equal ones to the end
            const bool settled = solveOnce(remaining > 0 ? span : longest_) || linear_;
            const double shorter =
                shortenedUntilFit(settled || pass < mostPasses ? longest_ : longest_ / 2, true);
            if (shorter < longest_ && shorter > roundoff * island_.time) {
                longest_ = shorter;
                pass = 0;
            } else if (settled || pass == mostPasses) {
                break;
            }
        }
        if (gripping_ < 1 - gripShare)
            shortenTo(span_ * gripping_);
        const double leaving = timeToLeave();
        if (!curved_)
            return std::min(span_, leaving);
        // On a curve the energy is right only at a leg's end, so it must be solved for that.
        if (leaving * (1 + pastSeam) < span_)
            shortenTo(leaving * (1 + pastSeam));
        return span_;
    }

private:
    Body& bodyAt(Slot place) { return system_.bodies[island_.bodies[place]]; }

    void shortenTo(double span) {
        for (int pass = 1; !solveOnce(span) && !linear_ && pass < mostPasses;)
            ++pass;
    }

    /// Until a body passes the end of a piece of wall that bears it.
    [[nodiscard]] double timeToLeave() const {
        double first = never;
        for (const auto [owner, contact] : island_.contacts)
            if (const Body& body = system_.bodies[owner]; contact->load > 0 && contact->isSurface())
                first = std::min(first, system_.surfaces->timeToLeave(
                                            contact->surface(), body.start, body.acceleration));
        return first;
    }

    [[nodiscard]] bool fits(double span, bool accelerating) {
        if (span > tieSpan(system_, island_))
            return false;
        for (std::size_t index = 0; index < starts_.size(); ++index) {
            const auto [a, b, normal, target, impulse] = problem_.constraints[index];
            const Vec2 acceleration =
                bodyAt(a).acceleration - (b != Constraint::fixed ? bodyAt(b).acceleration : Vec2{});
            const double speed = length(starts_[index].velocity) +
                                 (accelerating ? length(acceleration) * span / 2 : 0);
            if (speed * span * std::abs(starts_[index].curvature) > mostTurn)
                return false;
        }
        return !accelerating || std::ranges::none_of(island_.bodies, [&](Slot slot) {
            const Body& body = system_.bodies[slot];
            const double decay =
                system_.dragOn(body).stiffness(body.start.velocity) * span / body.mass;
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
        span = std::max(span, shortestShare * longest_);
        // An estimate from a longer leg may overshoot wildly under strong drag.
        const double trust = span == span_ || span_ == 0 ? 1 : 0;
        span_ = span;
        std::vector<ImplicitStep> steps;
        for (Slot place = 0; place < island_.bodies.size(); ++place) {
            const Body& body = bodyAt(place);
            steps.emplace_back(body, body.acceleration * trust, system_.gravity,
                               system_.dragOn(body), span);
            problem_.velocities[place] = steps.back().velocity;
            problem_.inverseMasses[place] = steps.back().inverseMass;
            if (system_.rough)
                problem_.rims[place] = system_.rimOf(island_.bodies[place]);
        }
        for (std::size_t index = 0; index < starts_.size(); ++index)
            aim(index);
        problem_.solve(system_, island_, island_.time + span, solver_);

        for (std::size_t index = 0; index < starts_.size(); ++index)
            island_.contacts[index].contact->load = problem_.constraints[index].impulse / span;
        if (system_.rough)
            keepFriction();
        bool settled = true;
        for (Slot place = 0; place < island_.bodies.size(); ++place) {
            Body& body = bodyAt(place);
            const Vec2 change = problem_.velocities[place] - body.start.velocity;
            settled &=
                taxicab(change - body.acceleration * span) * span <= settledShift * body.radius;
            body.acceleration = change / span;
            body.drag =
                system_.dragOn(body).force(steps[place].partWay(body.start.velocity, change));
        }
        return settled;
    }

    void aim(std::size_t index) {
        const auto [owner, contact] = island_.contacts[index];
        const Encounter& start = starts_[index];
        const auto chordMiddle = [&](Slot slot) {
            const Body& body = system_.bodies[slot];
            const Vec2 end = body.start.after(span_, body.acceleration).position;
            return Pose{(body.start.position + end) / 2, {}, body.radius};
        };
        // What the last leg left off its curve is made good, but not in a hurry. Any other overlap
        // stays.
        const double noise = touchingGap(system_.bodies[owner].start.position, start.radius);
        const bool offCurve =
            contact->rigid ||
            (start.curvature != 0 && contact->load > 0 &&
             (std::abs(start.gap) < curveError * start.radius || system_.isTie(*contact)));
        const double madeGood =
            std::clamp(start.gap, -mostMended * start.radius, mostMended * start.radius);
        const double gapRate = std::abs(start.gap) <= 4 * noise ? 0
                               : offCurve ? madeGood / std::max(span_, longest_ / 4)
                                          : std::max(start.gap, 0.0) / span_;

        Constraint& constraint = problem_.constraints[index];
        constraint.normal = start.curvature == 0
                                ? start.normal
                                : system_.encounter(owner, *contact, chordMiddle).normal;
        constraint.target = -2 * gapRate - dot(start.velocity, constraint.normal);
        constraint.impulse = contact->load * span_;
        if (system_.rough)
            contact->guess(problem_.grips[index], constraint.impulse);
    }

    /// Gives the bodies their rims' accelerations and friction's power, and finds gripping_.
    void keepFriction() {
        for (Slot place = 0; place < island_.bodies.size(); ++place) {
            Spin& spin = system_.spins[island_.bodies[place]];
            spin.coast();
            spin.rotor.rimAcceleration = (problem_.rims[place] - spin.rotor.rim) / span_;
        }
        gripping_ = 1;
        for (std::size_t index = 0; index < starts_.size(); ++index) {
            const auto [owner, contact] = island_.contacts[index];
            const auto [a, b, normal, target, impulse] = problem_.constraints[index];
            const Grip& grip = problem_.grips[index];
            contact->remember(grip, impulse);
            const Rubbing start =
                Rubbing::of(grip, normal, starts_[index].velocity, system_.rimOf(owner),
                            contact->isPair() ? system_.rimOf(contact->other) : 0);
            const double power = start.powerAtStart(grip) / span_;
            system_.spins[owner].power += power;
            system_.spins[owner].powerRate +=
                (problem_.rubbingOf(index).powerAtEnd(grip, impulse) / span_ - power) / span_;

            // The friction that it did not need would have stopped the slip sooner.
            const auto yieldOf = [&](Slot place) {
                return place != Constraint::fixed
                           ? problem_.inverseMasses[place] + problem_.inverseRimMasses[place]
                           : 0;
            };
            const double spare = grip.sliding.coefficient * impulse +
                                 grip.sliding.impulse * std::copysign(1.0, start.slip);
            const double share =
                std::abs(start.slip) / (std::abs(start.slip) + spare * (yieldOf(a) + yieldOf(b)));
            if (share > gripShare)
                gripping_ = std::min(gripping_, share);
        }
    }

    System& system_;
    const Island& island_;
    ContactSolver solver_;
    IslandProblem problem_;
    std::vector<Encounter> starts_;
    bool curved_ = false;
    bool linear_ = true;  ///< so that one pass is exact
    double longest_ = 0;  ///< that the leg may be
    double span_ = 0;     ///< of the last pass
    double gripping_ = 1; ///< the share of that after which a contact first stops slipping
};

/// Gives a body with no contacts its next leg, unless that takes an implicit step.
bool planFlight(System& system, Body& body, double end) {
    std::optional<double> span = never;
    if (system.dragOn(body).acts())
        span = flightSpan(body, system.gravity, system.drag,
                          std::max(end - body.since, system.dt / 16));
    if (!span)
        return false;
    body.regime = Regime::Flying;
    body.drag = {};
    body.acceleration = system.gravity + body.steering;
    if (system.dragOn(body).acts()) {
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

bool planLegs(System& system, const Island& island, double end, ContactSolver solver) {
    assert(island.whole);
    for (const Slot slot : island.bodies) {
        assert(!system.bodies[slot].piled() && system.bodies[slot].since == island.time);
        system.bodies[slot].pressure = 0;
        if (system.bodies[slot].linked)
            system.swings[slot] = {};
        if (system.rough)
            system.spins[slot].coast();
        system.markChanged(slot);
    }
    const double soonest = std::nextafter(island.time, never);
    if (Body& body = system.bodies[island.bodies.front()];
        island.contacts.empty() && planFlight(system, body, end)) {
        body.until = std::max(body.until, soonest);
        return false;
    }

    const double span = LegSolver(system, island, solver).solve(end - island.time);
    bool loaded = false;
    for (const auto [owner, contact] : island.contacts) {
        Body& body = system.bodies[owner];
        body.pressure += system.pressureOf(owner, *contact, contact->load);
        loaded |= contact->load > 0;
        if (system.isTie(*contact))
            addSwing(system, {owner, contact}, span);
    }
    for (const Slot slot : island.bodies) {
        system.bodies[slot].regime = Regime::Supported;
        system.bodies[slot].until = std::max(island.time + span, soonest);
    }
    return loaded;
}

} // namespace carom::balls::step
