#include "core/balls/step/free_motion.h"

namespace carom::balls::step {
namespace {

/// The share of a velocity that drag may take in one step, for an error near 1e-7.
constexpr double pieceDecay = 0.1;
/// How far, in radii, the forecast may stray from the flight.
constexpr double forecastError = 1e-5;
/// A body is at its terminal velocity when it is within this share of it, or, where that is zero,
/// when the rest would move it by less than rounding.
constexpr double terminalShare = 1e-7;

} // namespace

DraggedFlight fly(const Body& body, Vec2 gravity, const Drag<double>& drag, double seconds) {
    const Vec2 steady = gravity + body.steering;
    const Vec2 v = body.start.velocity;
    Vec2 velocities, accelerations, stage = v;
    double powers = 0;
    for (const auto [weight, next] : {Vec2{1, 0.5}, Vec2{2, 0.5}, Vec2{2, 1}, Vec2{1, 0}}) {
        const Vec2 force = drag.force(stage);
        const Vec2 acceleration = steady + force / body.mass;
        velocities += stage * weight;
        accelerations += acceleration * weight;
        powers -= dot(force, stage) * weight;
        stage = v + acceleration * (next * seconds);
    }
    const double sixth = seconds / 6;
    return {{body.start.position + velocities * sixth, v + accelerations * sixth}, powers * sixth};
}

std::optional<double> flightSpan(const Body& body, Vec2 gravity, const Drag<double>& drag,
                                 double most) {
    const Vec2 velocity = body.start.velocity;
    const Vec2 steady = gravity + body.steering;
    const double acceleration = length(steady + drag.force(velocity) / body.mass);
    // From rest, quadratic drag soon grows to what it is at the terminal velocity.
    const double rate = std::max(drag.stiffness(velocity) / body.mass,
                                 2 * std::sqrt(drag.quadratic / body.mass * length(steady)));
    const double excess = acceleration / rate;
    if (rate * most > pieceDecay &&
        excess <=
            terminalShare * (length(velocity) + length(drag.wind)) + roundoff * body.radius / most)
        return std::nullopt;
    double span = most;
    // A parabola through both ends strays from a cubic by jerk × span³ / 40.
    while (rate * span > pieceDecay ||
           acceleration * rate * span * span * span > 40 * forecastError * body.radius)
        span /= 2;
    return span;
}

void ImplicitStep::addDrag(const Body& body, Vec2 estimatedAcceleration, Vec2 gravity,
                           const Drag<double>& drag, double span) {
    const Vec2 start = body.start.velocity;
    stiffness = drag.stiffness(start) * span / body.mass;
    const Vec2 estimate = partWay(start, estimatedAcceleration * span);
    const double slope = drag.stiffness(estimate);
    inverseMass = 1 / (body.mass + partWay({}, {slope * span, 0}).x);
    const Vec2 force =
        (gravity + body.steering) * body.mass + drag.force(estimate) + (estimate - start) * slope;
    velocity = start + force * (span * inverseMass);
}

} // namespace carom::balls::step
