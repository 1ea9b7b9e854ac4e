#pragma once

#include "core/model/vec2.h"

#include <cstdint>
#include <limits>

namespace carom::balls::event {

inline constexpr double never = std::numeric_limits<double>::infinity();

/// Where a moving ball is stored. Slots follow the balls' places, so neighbours share cache lines.
using Slot = std::uint32_t;

/// A position and a velocity at one moment.
struct Flight {
    Vec2 position;
    Vec2 velocity;

    [[nodiscard]] Flight after(double seconds, Vec2 acceleration) const {
        const Vec2 gained = acceleration * seconds;
        return {position + (velocity + gained * 0.5) * seconds, velocity + gained};
    }
};

/// A moving ball, in one cache line. Nothing but a contact brings it up to date.
struct alignas(64) Body {
    Flight flight;
    double time = 0; ///< s on the engine's local clock, at which `flight` holds
    double radius = 0;
    double mass = 0;
    std::uint32_t turns = 0; ///< contacts so far; a prediction made at another count is stale
    std::uint32_t rank = 0;  ///< index in World::balls, so ranks are ordered as ids are

    [[nodiscard]] Flight at(double moment, Vec2 gravity) const {
        return flight.after(moment - time, gravity);
    }
};

} // namespace carom::balls::event
