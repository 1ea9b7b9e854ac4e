#pragma once

#include "core/blocks/exact/count_search.h"

#include <mutex>

namespace carom::blocks {

/// The blocks at one instant. `big` is the position with the small block's width taken out.
struct Instant {
    Interval time;
    Interval small, big, gap;
    Quantities<Interval> velocity;
};

/// One collision.
struct Impact {
    CollisionKind kind = CollisionKind::Pair;
    Instant after;
    Quantities<Interval> velocityBefore;

    [[nodiscard]] Instant before() const {
        return {after.time, after.small, after.big, after.gap, velocityBefore};
    }
};

/// The whole motion of a sequence that has a collision, open to questions in any order.
///
/// With A the product of the first n collision maps, the velocities after n collisions are A v₀ and
/// the positions A (q₀ + v₀ t). Every interval that comes out is exactly zero or known to the bits
/// asked for, and every count is proved. Thread-safe.
class Solution {
public:
    explicit Solution(const CollisionSequence& sequence);

    /// How many collisions there are, but at most `cap`. Endless ones need a cap.
    [[nodiscard]] Integer count(const std::optional<Integer>& cap, const Monitor& monitor) const;
    /// The same by that time, which is no earlier than collision `known`. A collapse needs a cap.
    [[nodiscard]] Integer countBy(const Rational& time, const Integer& known,
                                  const std::optional<Integer>& cap, const Monitor& monitor) const;

    [[nodiscard]] Impact impact(const Integer& n, Bits bits, const Monitor& monitor) const;
    /// The time of collision n, if it is a short rational.
    [[nodiscard]] std::optional<Rational> exactTime(const Integer& n) const;
    /// At a time from that collision's up to the next one's.
    [[nodiscard]] Instant flight(const Integer& collisions, const Rational& time, Bits bits,
                                 const Monitor& monitor) const;

private:
    [[nodiscard]] Quantities<Interval> image(const Orbit& orbit, const Stage& stage,
                                             const Power& power, Bits precision) const;
    [[nodiscard]] std::optional<Integer> knownTotal() const;

    const CollisionSequence& sequence_;
    CyclePowers powers_;
    Orbit positions_, velocities_;
    /// Whether every collision after the third shares its instant: the small block is then caught
    /// with no room on either side.
    bool pinched_;

    mutable std::mutex mutex_;
    mutable std::optional<Integer> total_;
};

} // namespace carom::blocks
