#pragma once

#include "core/balls/event/body.h"

#include <algorithm>
#include <cmath>

/// How long until two things meet. A contact is the first moment at which they touch or overlap
/// while closing, or while gravity is about to make them close. Without one the answer is `never`.
namespace carom::balls::event {

inline constexpr double roundoff = std::numeric_limits<double>::epsilon();

inline double taxicab(Vec2 vector) {
    return std::abs(vector.x) + std::abs(vector.y);
}

/// A gap this small, in m, is the rounding of the positions: the bodies touch.
inline double gapNoise(Vec2 position, double reach) {
    return 2 * roundoff * (taxicab(position) + reach);
}

/// A closing speed this small, in m/s, is the rounding of the velocities: the bodies slide.
inline double speedNoise(Vec2 velocity) {
    return 4 * roundoff * taxicab(velocity);
}

/// Until gap + rate t + acceleration t² / 2 falls through zero.
inline double timeToClose(double gap, double rate, double acceleration) {
    if (rate < 0 && gap <= 0)
        return 0;
    if (acceleration == 0)
        return rate < 0 ? gap / -rate : never;
    const double discriminant = rate * rate - 2 * acceleration * gap;
    if (rate < 0)
        return discriminant > 0 ? 2 * gap / (std::sqrt(discriminant) - rate) : never;
    return acceleration < 0 ? (rate + std::sqrt(std::max(discriminant, 0.0))) / -acceleration
                            : never;
}

/// Whether two balls approach by more than rounding. `apart` leads from the first to the second.
inline bool closing(Vec2 apart, Vec2 first, Vec2 second) {
    return dot(apart, second - first) < -(speedNoise(first) + speedNoise(second)) * taxicab(apart);
}

/// Two balls that fall alike, whose radii add up to `reach`.
inline double timeToBall(const Flight& first, const Flight& second, double reach) {
    const Vec2 apart = second.position - first.position;
    if (!closing(apart, first.velocity, second.velocity))
        return never;
    const Vec2 relative = second.velocity - first.velocity;
    const double approach = dot(apart, relative);
    const double excess = dot(apart, apart) - reach * reach;
    if (excess <= reach * (gapNoise(first.position, reach) + gapNoise(second.position, reach)))
        return 0;
    // This form of the discriminant does not cancel when the balls are many radii apart.
    const double miss = cross(apart, relative);
    const double discriminant = dot(relative, relative) * reach * reach - miss * miss;
    return discriminant > 0 ? excess / (std::sqrt(discriminant) - approach) : never;
}

/// A ball and the line through `point` whose unit `normal` faces it.
double timeToLine(const Flight& ball, double radius, Vec2 gravity, Vec2 point, Vec2 normal);

/// A ball and a fixed disc, whose radii add up to `reach`. Under gravity this solves a quartic.
double timeToDisc(const Flight& ball, double reach, Vec2 gravity, Vec2 centre);

} // namespace carom::balls::event
