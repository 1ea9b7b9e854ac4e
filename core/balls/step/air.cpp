#include "core/balls/step/air.h"

#include <algorithm>
#include <cmath>

namespace carom::balls::step {
namespace {

/// The share of a velocity that drag may change in one Runge–Kutta piece, for an error near 1e-7.
constexpr double pieceDecay = 0.1;
/// After this many pieces the ball is all but at its terminal velocity.
constexpr int mostPieces = 64;
/// Below this decay the closed form cancels, and its series is exact to rounding.
constexpr double seriesDecay = 1e-4;

/// The closed form for a drag of `rate` × velocity, in the air's frame.
State linearFlight(const State& start, double rate, Vec2 acceleration, double span) {
    const double decay = rate * span;
    const double second = decay < seriesDecay ? 0.5 - decay / 6 + decay * decay / 24
                                              : (1 + std::expm1(-decay) / decay) / decay;
    const double first = decay < 1 ? 1 - decay * second : -std::expm1(-decay) / decay;
    return {start.position + (start.velocity * first + acceleration * (second * span)) * span,
            start.velocity * std::exp(-decay) + acceleration * (first * span)};
}

/// In the air's frame, with the coefficients divided by the mass.
State quadraticFlight(State state, double linear, double quadratic, Vec2 acceleration,
                      double span) {
    const auto slope = [&](Vec2 velocity) {
        return acceleration - velocity * (linear + quadratic * length(velocity));
    };
    const double fromRest = std::sqrt(quadratic * length(acceleration));
    for (int piece = 0; piece < mostPieces && span > 0; ++piece) {
        const Vec2 v = state.velocity;
        const double stiffness = linear + 2 * std::max(quadratic * length(v), fromRest);
        const double h = stiffness * span > pieceDecay ? pieceDecay / stiffness : span;
        const Vec2 k1 = slope(v);
        const Vec2 k2 = slope(v + k1 * (h / 2));
        const Vec2 k3 = slope(v + k2 * (h / 2));
        const Vec2 k4 = slope(v + k3 * h);
        state = {state.position + (v + (k1 + k2 + k3) * (h / 6)) * h,
                 v + (k1 + (k2 + k3) * 2 + k4) * (h / 6)};
        span -= h;
    }
    if (span <= 0)
        return state;
    // Freeze the drag at the speed that backward Euler gives, whose terminal value is exact.
    const double pushed = length(state.velocity + acceleration * span);
    const double braking = 1 + linear * span;
    const double speed =
        2 * pushed / (braking + std::sqrt(braking * braking + 4 * quadratic * span * pushed));
    return linearFlight(state, linear + quadratic * speed, acceleration, span);
}

} // namespace

State Air::flight(const State& start, double mass, Vec2 acceleration, double span) const {
    const State inAir{{}, start.velocity - wind};
    const State end = quadratic == 0 ? linearFlight(inAir, linear / mass, acceleration, span)
                                     : quadraticFlight(inAir, linear / mass, quadratic / mass,
                                                       acceleration, span);
    return {start.position + end.position + wind * span, end.velocity + wind};
}

} // namespace carom::balls::step
