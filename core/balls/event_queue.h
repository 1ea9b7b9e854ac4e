#pragma once

#include "core/balls/geometry/flight.h"
#include "core/balls/memory.h"

#include <cstddef>
#include <span>
#include <vector>

namespace carom::balls {

/// Where an engine stores a moving ball. Slots follow the balls' places, so neighbours share cache
/// lines.
using Slot = std::uint32_t;

/// Holds one event for each slot, and finds the earliest in constant time on average.
///
/// Only the events of a short window of time are kept in order: one pass over all the times picks
/// them, and a counting sort orders them. Setting a later event is then a single store, and the
/// events to come are known early enough to fetch their balls from memory.
class EventQueue {
public:
    struct Entry {
        double time = never;
        std::uint64_t order = 0; ///< decides between equal times
        Slot slot = 0;

        bool operator<(const Entry& other) const {
            return time != other.time ? time < other.time : order < other.order;
        }
    };

    /// An order that compares by kind, from 0 to 3, and then by two numbers below 2^31.
    static std::uint64_t orderOf(auto kind, std::uint64_t first, std::uint64_t second) {
        return static_cast<std::uint64_t>(kind) << (2 * orderBits) | first << orderBits | second;
    }
    static constexpr int orderBits = 31;

    EventQueue() { reset(0); }

    /// Makes that many slots, with no event. Until top(), threads may set different ones at once.
    void reset(std::size_t slots);

    /// Replaces the slot's event.
    void set(const Entry& entry) {
        times_[entry.slot] = entry.time;
        orders_[entry.slot] = entry.order;
        if (entry.time <= windowEnd_)
            addToWindow(entry.time, entry.order, entry.slot);
    }

    /// The earliest event, which stays until its slot is set again. Its time may be `never`. The
    /// reference lasts until the next change.
    const Entry& top() {
        while (!current(sorted_[cursor_]))
            ++cursor_;
        return sorted_[cursor_].time < soonestAdded_ ? sorted_[cursor_] : topOfAll();
    }

    /// A guess at the events from the top on. Some may have been replaced, and some are missing.
    [[nodiscard]] std::span<const Entry> coming() const {
        return {sorted_.data() + cursor_, windowSize_ - cursor_};
    }

    void fetch(Slot slot) const {
        prefetch(&times_[slot]);
        prefetch(&orders_[slot]);
    }

    [[nodiscard]] std::size_t bytes() const;

private:
    [[nodiscard]] bool current(const Entry& entry) const {
        return times_[entry.slot] == entry.time && orders_[entry.slot] == entry.order;
    }
    void addToWindow(double time, std::uint64_t order, Slot slot);
    const Entry& topOfAll();
    [[nodiscard]] double chooseWindowEnd() const;
    void openWindow();

    Slot slots_ = 0;
    BigVector<double> times_; ///< with spare slots at the end, which never have an event
    BigVector<std::uint64_t> orders_;
    double windowEnd_ = -never;
    std::vector<Entry> sorted_; ///< the window's events when it opened, then a spare slot's
    std::size_t windowSize_ = 0;
    std::size_t cursor_ = 0;   ///< those before it are past
    std::vector<Entry> added_; ///< a heap of the events set within the window since
    double soonestAdded_ = never;
    std::vector<Slot> picked_; ///< working space of openWindow()
    std::vector<std::uint32_t> bins_;
};

} // namespace carom::balls
