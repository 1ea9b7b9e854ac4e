#pragma once

#include "core/balls/geometry/flight.h"

#include <algorithm>
#include <array>
#include <cmath>

/// How long until two things meet. A contact is the first moment at which they touch or overlap
/// while closing, or while a force is about to make them close. Without one the answer is `never`.
namespace carom::balls {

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
double timeToLine(const Flight& ball, Vec2 acceleration, double radius, Vec2 point, Vec2 normal);

/// Whether the ball stays clear of a disc for that long, by a test far cheaper than the quartic:
/// a parabola strays from its chord by at most a t² / 8.
inline bool staysClear(const Flight& ball, Vec2 acceleration, double reach, Vec2 centre,
                       double seconds) {
    const Vec2 chord = ball.after(seconds, acceleration).position - ball.position;
    const Vec2 offset = centre - ball.position;
    const double along = dot(offset, chord);
    const Vec2 miss =
        along > 0 ? offset - chord * std::min(along / dot(chord, chord), 1.0) : offset;
    constexpr double roundingAllowance = 1.0001;
    const double margin =
        roundingAllowance * (reach + taxicab(acceleration) * seconds * seconds / 8);
    return seconds < never && dot(miss, miss) > margin * margin;
}

/// When a ball's centre comes to `reach` from a fixed point: from outside if `side` is 1, and from
/// inside if it is −1. These are a quartic's roots, of which two can count; the rest is `never`. A
/// graze that goes no deeper than a touch is no contact, so an exact fit lets the ball through.
std::array<double, 2> timesToCircle(const Flight& ball, Vec2 acceleration, Vec2 centre,
                                    double reach, double side, double horizon);

/// A ball and a fixed disc, whose radii add up to `reach`.
inline double timeToDisc(const Flight& ball, Vec2 acceleration, double reach, Vec2 centre,
                         double horizon) {
    return timesToCircle(ball, acceleration, centre, reach, 1, horizon).front();
}

} // namespace carom::balls
