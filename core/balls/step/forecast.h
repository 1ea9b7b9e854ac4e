#pragma once

#include "core/balls/step/system.h"

namespace carom::balls::step {

/// What each body will meet next within the sub-step.
///
/// A body has one event: the earliest that it found when it last looked. A body that turns does not
/// tell those that expected to meet it; they find out when their event comes up.
class Forecast {
public:
    /// At one instant, events are taken in this order, and then by rank.
    enum class Kind : std::uint8_t { Exit, Pair, Surface, LegEnd };

    struct Event {
        double time = never;
        Kind kind = Kind::Exit;
        Slot slot = 0;
        Contact entry = {}; ///< of that body
        bool stale = false;
    };

    /// For every body, at the start of a sub-step that ends at `end`. `clear` is
    /// PileSolver's, or empty.
    void start(System& system, double end, std::span<const Flag> clear);
    /// For the bodies that have changed.
    void update(System& system, double time, double end);
    void renew(System& system, Slot slot, double time, double end);
    Event next(const System& system);

    [[nodiscard]] std::size_t bytes() const { return queue_.bytes() + bytesOf(expected_); }

private:
    struct Expected {
        Slot other = 0;
        Lap lap;
        std::uint16_t coupling = 0;
        std::uint32_t turns = 0; ///< the other's, when it was foreseen
    };

    void predict(System& system, Slot slot, std::span<const Contact> entries, double time,
                 double end);

    EventQueue queue_;
    std::vector<Expected> expected_;
};

} // namespace carom::balls::step
