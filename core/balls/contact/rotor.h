#pragma once

#include "core/balls/objects.h"

#include <numbers>

namespace carom::balls {

/// A ball's turning, at one moment and with a constant angular acceleration from there. Engines
/// keep these beside their bodies, and only where friction can change a spin.
struct Rotor {
    double rim = 0;             ///< m/s: spin × radius
    double rimAcceleration = 0; ///< m/s²
    double rolled = 0;          ///< m that the rim has turned since the engine's start
    double inertia = 0.5;

    static Rotor of(const Ball& ball) { return {ball.spin * ball.radius, 0, 0, ball.inertia}; }

    [[nodiscard]] Rotor after(double seconds) const {
        const double gained = rimAcceleration * seconds;
        return {rim + gained, rimAcceleration, rolled + (rim + gained / 2) * seconds, inertia};
    }
    /// J
    [[nodiscard]] double energy(double mass) const { return 0.5 * inertia * mass * rim * rim; }
};

inline constexpr double degreesPerRadian = 180 / std::numbers::pi;

} // namespace carom::balls
