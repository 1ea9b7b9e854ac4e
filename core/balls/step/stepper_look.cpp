// The Stepper's state within a sub-step, and the ledger that goes with it.
#include "core/balls/step/stepper.h"

#include <algorithm>
#include <cmath>

namespace carom::balls::step {
namespace {

/// A path that bends by more than this many radii is shown straight, so that it crosses no wall.
constexpr double widestCurve = 0.2;

} // namespace

Work Stepper::work() const {
    const Restitution& restitution = base_.conditions.restitution;
    return {air_, stage_.gravity,
            steered() || restitution.bodies.value() < 1 || restitution.walls.value() < 1};
}

double Stepper::workOnLeg(std::uint32_t body, const Leg& leg, const State& from, const State& to,
                          double time, bool last) const {
    const Motion& motion = motions_[body];
    const double mass = bodies_[body].mass;
    const double span = time - leg.since;
    if (bodies_[body].fixed() || span <= 0)
        return 0;
    if (last ? motion.pushed || motion.course == Course::Jolted
             : leg.acceleration != stage_.gravity)
        return work().inContact(mass, from, to, span,
                                last ? motion.lift * span / (span_ - leg.since) : 0);
    return steered()
               ? work().inFlight(mass, steering_.empty() ? Vec2{} : steering_[body], from, span)
               : 0;
}

void Stepper::bookTime(Ledger& ledger, double span, double temperature) const {
    gauge_.bookTime(ledger, (temperature_ + temperature) / 2, span);
    ledger.steppedTime += span;
}

State Stepper::stateOnLastLeg(std::uint32_t body, double time) const {
    const Motion& motion = motions_[body];
    const State& origin = originOf(bodies_[body], motion);
    if (motion.course == Course::Free)
        return motion.impacts == 0 ? flightOf(body, time)
                                   : Leg{origin, stage_.gravity, motion.leg.since}.at(time);
    const double span = span_ - motion.leg.since;
    const double part = span > 0 ? (time - motion.leg.since) / span : 0;
    const Vec2 moved = motion.end.position - origin.position;
    Vec2 coasted = origin.velocity * span;
    if (motion.course == Course::Jolted ||
        length(coasted - moved) > widestCurve * bodies_[body].radius)
        coasted = moved;
    return {origin.position + (coasted + (moved - coasted) * part) * part,
            origin.velocity + (motion.end.velocity - origin.velocity) * part};
}

World Stepper::look(double time, std::size_t impacts) const {
    World world = base_;
    world.time = time;
    world.collisions += impacts;
    Ledger& ledger = world.ledger;
    std::vector<State> states(bodies_.size());
    const double latest = impacts > 0 ? impacts_[impacts - 1].row.time : 0;
    const double next = impacts < impacts_.size() ? impacts_[impacts].row.time : span_;
    const double elapsed = computed_ ? std::clamp(time - base_.time, latest, next) : 0;
    if (computed_) {
        // Each body's latest leg so far, and how many impacts led to it.
        std::vector<std::pair<const Leg*, std::uint32_t>> legs(bodies_.size());
        for (const Impact& impact : std::span(impacts_).first(impacts)) {
            legs[impact.a] = {&impact.legA, legs[impact.a].second + 1};
            if (impact.row.kind == CollisionKind::Pair)
                legs[impact.b] = {&impact.legB, legs[impact.b].second + 1};
            ledger.lost.impacts += impact.takings.energy;
            ledger.pressureIntegral += impact.takings.pressure;
        }
        ledger.pressureIntegral += contacts_.pressure * elapsed / span_;
        ledger.lost.impacts += sumOverBodies(strips_, [&](std::uint32_t body) {
            const auto [taken, count] = legs[body];
            const Leg leg = taken != nullptr ? *taken : firstLegOf(body);
            const bool last = count == motions_[body].impacts;
            states[body] = last ? stateOnLastLeg(body, elapsed) : leg.at(elapsed);
            return workOnLeg(body, leg, taken != nullptr ? leg.start : bodies_[body].state,
                             states[body], elapsed, last);
        });
    } else {
        std::ranges::transform(bodies_, states.begin(), &Body::state);
    }

    world.balls.resize(bodies_.size());
    for (std::size_t index = 0; index < bodies_.size(); ++index) {
        const Body& body = bodies_[index];
        State& state = states[index];
        ledger.wrappedMoment += stage_.wrap(state.position) * body.mass;
        world.balls[body.rank] =
            body.fixed() ? *std::ranges::lower_bound(pegs_, body.id, {}, &Ball::id)
                         : Ball{state.position, state.velocity, body.radius, body.mass, body.id};
    }
    if (computed_ && bodies_.size() > pegs_.size())
        bookTime(ledger, elapsed, temperature(world));
    return world;
}

} // namespace carom::balls::step
