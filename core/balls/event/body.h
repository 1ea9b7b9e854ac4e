#pragma once

#include "core/balls/event_queue.h"

namespace carom::balls::event {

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
    /// Brings it up to a contact.
    void turn(const Flight& present, double now) {
        flight = present;
        time = now;
        ++turns;
    }
};

} // namespace carom::balls::event
