#pragma once

#include "core/model/rational.h"

#include <optional>

namespace carom {

/// Where a run is. Time alone cannot address a collision: many share one double, or one instant.
struct Place {
    Integer collisions; ///< done so far
    Rational time;      ///< s

    bool operator==(const Place& other) const {
        return collisions == other.collisions && time == other.time;
    }
    /// The order in which one run passes through its places.
    bool operator<(const Place& other) const {
        return collisions != other.collisions ? collisions < other.collisions : time < other.time;
    }
};

/// Where to advance to.
///  - neither bound: the end of the run;
///  - time alone: that time, its collisions included;
///  - collisions alone: the moment just after that collision (no move, if it is the last one done);
///  - both: take no more collisions than that, and coast on to the time or to just before the next
///    collision, whichever is first. So a Place's two values lead back to that Place.
struct Goal {
    std::optional<Rational> time = std::nullopt;
    std::optional<Integer> collisions = std::nullopt;

    static Goal end() { return {}; }
    static Goal atTime(const Rational& time) { return {time, std::nullopt}; }
    static Goal atCollision(const Integer& count) { return {std::nullopt, count}; }
    static Goal at(const Place& place) { return {place.time, place.collisions}; }
};

} // namespace carom
