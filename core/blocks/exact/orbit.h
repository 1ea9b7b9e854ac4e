#pragma once

#include "core/blocks/exact/cycle_powers.h"

#include <array>

namespace carom::blocks {

/// The linear quantities of a pair. Each is followed on its own, since at a large mass ratio any
/// of them can be lost in the difference of two others.
template <class Value>
struct Quantities {
    Value small, big;
    Value gap;      ///< big − small
    Value momentum; ///< of velocities; zero for positions

    /// The one that is negative on the way to that collision, or past it.
    [[nodiscard]] const Value& before(CollisionKind kind) const {
        return kind == CollisionKind::Pair ? gap : small;
    }
};

/// A count of collisions as whole cycles and then up to two collisions more.
struct Stage {
    explicit Stage(const Integer& collisions);

    Integer cycles;
    std::size_t extra = 0;
};

/// Where the collision maps take one pair, ready for any power of the cycle.
class Orbit {
public:
    static Orbit ofPositions(const CollisionSequence& sequence, const CyclePowers& powers);
    static Orbit ofVelocities(const CollisionSequence& sequence, const CyclePowers& powers);

    /// Of positions: the orbit of where those velocities take them in that time.
    [[nodiscard]] Orbit movedBy(const Orbit& velocities, const Rational& time) const;

    [[nodiscard]] const Quantities<Track>& at(const Stage& stage) const {
        return tracks_.at(stage.extra);
    }
    /// The length of the rationals that make it.
    [[nodiscard]] Bits length() const { return length_; }

private:
    Orbit() = default;
    Orbit(const CollisionSequence& sequence, const CyclePowers& powers, Pair pair,
          const Pair& masses);

    std::array<Quantities<Track>, 3> tracks_; ///< after 0, 1 and 2 collisions
    Bits length_ = 0;
};

} // namespace carom::blocks
