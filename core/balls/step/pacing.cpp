#include "core/balls/step/pacing.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace carom::balls::step {
namespace {

/// How far, in radii, a typical ball may fall from rest in a sub-step (g span²).
constexpr double fallPerSubstep = 0.015;
constexpr double mostGravitySubsteps = 16;
/// A step has at most this many sub-steps, or this many ball sub-steps if that is more.
constexpr double mostSubsteps = 256;
constexpr double mostBallSubsteps = 65536;

/// Any ball may be knocked to the fastest one's speed; its leash allows for that up to this many
/// radii in a sub-step.
constexpr double knockedTravel = 0.75;
/// A leash's spare length, so that links last for many steps: in radii, and in travels.
constexpr double spareRadii = 0.15;
constexpr double spareTravel = 0.25;
/// With more links than this, shorter sub-steps are cheaper.
constexpr std::size_t linksPerBall = 16;
constexpr std::size_t linksAnyway = 4096;
/// When they cannot be shorter, leashes are cut to this many radii.
constexpr double crowdedLeash = 2;
/// A remainder this close to a whole number of sub-steps is that number.
constexpr double countRounding = 1e-6;

struct Fastest {
    double travel = 0;

    /// A NaN wins.
    Fastest& operator+=(const Fastest& other) {
        return *this = std::isnan(travel) || travel > other.travel ? *this : other;
    }
};

/// A bound on how far the body flies by itself.
double travelOf(const Body& body, const Air& air, double gravity, double span) {
    if (body.fixed())
        return 0;
    double speed = length(body.state.velocity) + gravity * span;
    if (air.drags() && air.wind != Vec2{}) {
        const double airspeed = length(body.state.velocity - air.wind);
        speed +=
            airspeed * std::min(1.0, (air.linear + air.quadratic * airspeed) * span / body.mass);
    }
    return speed * span;
}

} // namespace

Pacing::Pacing(const std::vector<Body>& bodies, const Stage& stage, double dt) : longest_(dt) {
    std::vector<double> radii;
    for (const Body& body : bodies)
        if (!body.fixed())
            radii.push_back(body.radius);
    shortest_ =
        dt / std::max(mostSubsteps, mostBallSubsteps / static_cast<double>(bodies.size() + 1));
    if (!radii.empty() && stage.gravity != Vec2{}) {
        const auto median = radii.begin() + std::ssize(radii) / 2;
        std::ranges::nth_element(radii, median);
        longest_ = std::clamp(std::sqrt(fallPerSubstep * *median / length(stage.gravity)),
                              dt / mostGravitySubsteps, dt);
    }
    crowdedSpan_ = longest_;
}

Pacing::Plan Pacing::plan(double remaining, std::vector<Body>& bodies, Links& links,
                          const Stage& stage, const Air& air) {
    const Strips strips(bodies.size());
    const double gravity = length(stage.gravity);
    const std::size_t linkLimit = linksPerBall * bodies.size() + linksAnyway;
    const double lap = stage.period.x == 0 ? Bounds::endless : std::min(stage.size.x, stage.size.y);
    if (links.size() < linkLimit / 4)
        crowdedSpan_ = std::min(longest_, 2 * crowdedSpan_);

    Plan plan;
    std::vector<double> travels(bodies.size());
    for (;; crowdedSpan_ = std::max(shortest_, plan.span / 2)) {
        plan.span = remaining / std::max(1.0, std::ceil(remaining / crowdedSpan_ - countRounding));
        plan.travel =
            sumOverBodies(strips, [&](std::uint32_t body) {
                return Fastest{travels[body] = travelOf(bodies[body], air, gravity, plan.span)};
            }).travel;
        if (!std::isfinite(plan.travel))
            return plan;
        const bool divisible = crowdedSpan_ > shortest_;
        if (plan.travel > lap / 2 && divisible)
            continue;

        const auto needOf = [&](std::uint32_t body) {
            const double knocked = std::min(plan.travel, knockedTravel * bodies[body].radius);
            return bodies[body].fixed() ? 0 : std::min(std::max(travels[body], knocked), lap / 2);
        };
        const auto straining = [&](std::uint32_t body) {
            const Disc& leash = links.leash(body);
            const double moved = length(bodies[body].state.position - leash.centre);
            return moved + needOf(body) + bodies[body].radius > leash.radius ? 1 : 0;
        };
        // Links made for much faster balls are too many.
        if (links.built() && plan.travel >= linkedTravel_ / 4 &&
            sumOverBodies(strips, straining) == 0)
            return plan;

        std::vector<Disc> leashes(bodies.size());
        plan.wrappedMoment += sumOverBodies(strips, [&](std::uint32_t index) {
            Body& body = bodies[index];
            const Vec2 moment = stage.wrap(body.state.position) * body.mass;
            const double spare = body.fixed() ? 0 : spareRadii * body.radius;
            leashes[index] = {body.state.position,
                              body.radius + spare + (1 + spareTravel) * needOf(index)};
            return moment;
        });
        constexpr std::int64_t linkingWork = 25;
        plan.work += linkingWork * std::ssize(bodies);
        linkedTravel_ = plan.travel;
        if (links.rebuild(bodies, leashes, stage, linkLimit))
            return plan;

        bool cut = false;
        for (std::size_t body = 0; body < bodies.size(); ++body) {
            const double longest = (1 + crowdedLeash) * bodies[body].radius;
            cut |= leashes[body].radius > longest;
            leashes[body].radius = std::min(leashes[body].radius, longest);
        }
        if (!cut || !divisible) {
            plan.crowded = cut;
            links.rebuild(bodies, leashes, stage, std::numeric_limits<std::size_t>::max());
            return plan;
        }
    }
}

} // namespace carom::balls::step
