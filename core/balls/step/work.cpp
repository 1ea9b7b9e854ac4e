#include "core/balls/step/work.h"

#include <numbers>

namespace carom::balls::step {

double Work::inFlight(double mass, Vec2 steering, const State& from, double span) const {
    // Two-point Gauss–Legendre is good to 1e-5 over a piece in which drag takes this share of the
    // velocity. Under stronger drag the pieces grow as the ball nears its terminal velocity.
    constexpr double firstPieceDecay = 0.2;
    constexpr double growth = 1.25;
    constexpr double nodeOffset = std::numbers::inv_sqrt3 / 2;

    const Vec2 acceleration = gravity + steering;
    const auto power = [&](const State& start, double time) {
        const Vec2 velocity = air.flight(start, mass, acceleration, time).velocity;
        const Vec2 throughAir = velocity - air.wind;
        return dot(throughAir * (air.linear + air.quadratic * length(throughAir)) - steering * mass,
                   velocity);
    };
    const double rate = (air.linear + 2 * air.quadratic * length(from.velocity - air.wind)) / mass;
    double work = 0;
    State start = from;
    for (double piece = rate * span > firstPieceDecay ? firstPieceDecay / rate : span;;
         piece *= growth) {
        const bool last = !(piece > 0 && piece < span);
        piece = last ? span : piece;
        work +=
            (power(start, (0.5 - nodeOffset) * piece) + power(start, (0.5 + nodeOffset) * piece)) *
            (piece / 2);
        if (last)
            return work;
        start = air.flight(start, mass, acceleration, piece);
        span -= piece;
    }
}

} // namespace carom::balls::step
