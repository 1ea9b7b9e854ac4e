#pragma once

#include "core/model/vec2.h"

#include <string_view>

/// The ranges that the sandbox's engines can compute in.
namespace carom::balls {

struct Allowed {
    double least;
    double most;
    std::string_view unit;
};

// From atoms to planets, and far enough inside a double's range that no product overflows.
inline constexpr Allowed allowedLength{1e-12, 1e12, " m"};
inline constexpr Allowed allowedCoordinate{-1e12, 1e12, " m"};
inline constexpr Allowed allowedMass{1e-30, 1e36, " kg"};
inline constexpr Allowed allowedSpeed{0, 299'792'458, " m/s"};
inline constexpr Allowed allowedGravity{0, 1e30, " m/s²"};
inline constexpr Allowed allowedFactor{0, 1e12, ""};
inline constexpr Allowed allowedDrag{0, 1e36, ""};
inline constexpr Allowed allowedRestitution{0, 1, ""};
inline constexpr Allowed allowedInertia{1e-12, 1, ""};
inline constexpr Allowed allowedTurn{-1e100, 1e100, "°"};
inline constexpr Allowed allowedArcAngle{-1e6, 1e6, "°"};
inline constexpr Allowed allowedTemperature{0, 1e50, " J"};

// These throw InputError. The key is joined only then: a scene may have a million entries.
/// `aspect` is a phrase() around the key, such as "the magnitude of {}".
void checkRange(double value, const Allowed& allowed, std::string_view entry, std::string_view name,
                const char* aspect = "{}");
void checkMagnitude(Vec2 vector, const Allowed& allowed, std::string_view entry,
                    std::string_view name);
void checkPoint(Vec2 point, std::string_view entry, std::string_view name);

} // namespace carom::balls
