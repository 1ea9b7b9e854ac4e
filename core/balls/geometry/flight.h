#pragma once

#include "core/model/vec2.h"

#include <cstdint>
#include <limits>

namespace carom::balls {

inline constexpr double never = std::numeric_limits<double>::infinity();
inline constexpr double roundoff = std::numeric_limits<double>::epsilon();
/// A gap or an overlap of this share of the contact distance is a touch: a position typed to ten
/// digits is no better.
inline constexpr double touchingShare = 1e-9;

/// A position and a velocity at one moment.
struct Flight {
    Vec2 position;
    Vec2 velocity;

    [[nodiscard]] Flight after(double seconds, Vec2 acceleration) const {
        const Vec2 gained = acceleration * seconds;
        return {position + (velocity + gained * 0.5) * seconds, velocity + gained};
    }
};

/// How many boxes along each axis an image in a wrapped box lies from the original.
struct Lap {
    std::int8_t x = 0;
    std::int8_t y = 0;

    static Lap of(int x, int y) {
        return {static_cast<std::int8_t>(x), static_cast<std::int8_t>(y)};
    }
    /// Of a shift by one box at most.
    static Lap towards(Vec2 shift) {
        return of((shift.x > 0) - (shift.x < 0), (shift.y > 0) - (shift.y < 0));
    }
    Lap operator+(Lap other) const { return of(x + other.x, y + other.y); }
    Lap operator-(Lap other) const { return of(x - other.x, y - other.y); }
    auto operator<=>(const Lap&) const = default;
};

inline double taxicab(Vec2 vector) {
    return std::abs(vector.x) + std::abs(vector.y);
}

/// A gap this small, in m, is the rounding of the positions.
inline double gapNoise(Vec2 position, double reach) {
    return 2 * roundoff * (taxicab(position) + reach);
}

/// Bodies with a gap this small, in m, touch.
inline double touchingGap(Vec2 position, double reach) {
    return touchingShare * reach + 4 * gapNoise(position, 0);
}

/// A closing speed this small, in m/s, is the rounding of the velocities: the bodies slide.
inline double speedNoise(Vec2 velocity) {
    return 4 * roundoff * taxicab(velocity);
}

} // namespace carom::balls
