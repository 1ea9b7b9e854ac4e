#pragma once

#include "core/blocks/collision_sequence.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

namespace carom::blocks {

/// value × 2^exponent, for an exponent of any size.
inline double timesPowerOfTwo(double value, std::int64_t exponent) {
    constexpr std::int64_t pastAnyDouble = 4096;
    return std::ldexp(value, static_cast<int>(std::clamp(exponent, -pastAnyDouble, pastAnyDouble)));
}

/// The blocks just after a collision, and the next one foreseen: the event engine's inner loop.
///
/// It keeps the gap and not two positions, so that nothing cancels. Inelastic collisions can shrink
/// speeds and lengths far below any float's range and still end, so both are held in units that
/// are powers of two, which changes no rounding.
template <class Real>
struct EventMotion {
    explicit EventMotion(const CollisionSequence& sequence)
        : bodies(rounded(sequence.bodies)), walls(rounded(sequence.walls)),
          share(rounded((1 + sequence.bodies) * std::min(sequence.smallMass, sequence.bigMass) /
                        (sequence.smallMass + sequence.bigMass))),
          bigIsHeavier(sequence.bigMass >= sequence.smallMass), wall(sequence.wall),
          vSmall(rounded(sequence.velocity.small)), vBig(rounded(sequence.velocity.big)),
          xSmall(rounded(sequence.position.small)),
          gap(rounded(sequence.position.big - sequence.position.small)), separated(!sequence.first),
          next(sequence.first.value_or(CollisionKind::Pair)), wait(rounded(sequence.firstTime)),
          room(rounded(sequence.unfolded(sequence.firstTime).big)) {}

    Real bodies, walls; ///< restitution
    Real share;         ///< of the closing speed, by which the heavier block's velocity changes
    bool bigIsHeavier, wall;

    Real vSmall, vBig; ///< in 2^speedExponent m/s
    Real xSmall, gap;  ///< in 2^lengthExponent m
    bool separated;
    CollisionKind next;
    Real wait; ///< until the next collision, in timeUnit
    Real room; ///< at the next collision, on the small block's other side
    std::int64_t speedExponent = 0, lengthExponent = 0;
    double timeUnit = 1; ///< s

    std::uint64_t collisions = 0;
    /// s. The time is their sum: waits far below its last digit add up in `recent` first.
    double earlier = 0, recent = 0;
    /// m²/s²: the sums of the squared approach speeds, which give the energy lost.
    double pairSquares = 0, wallSquares = 0;
    double squareUnit = 1;

    [[nodiscard]] double time() const { return earlier + recent; }
    [[nodiscard]] double nextTime() const { return earlier + (recent + wait * timeUnit); }
    [[nodiscard]] double speed(Real value) const { return timesUnit(value, speedExponent); }
    [[nodiscard]] double length(Real value) const { return timesUnit(value, lengthExponent); }

    /// Moves to the next collision and bounces.
    void collide() {
        recent += wait * timeUnit;
        ++collisions;
        if (next == CollisionKind::Pair)
            bouncePair();
        else
            bounceOffWall();
    }

    [[nodiscard]] bool needsRescaling() const {
        return std::abs(vSmall) + std::abs(vBig) < tiny || (room < tiny && room > 0);
    }

    /// Call only when a collision follows at once: it leaves the present positions behind.
    void rescale() {
        int speedShift = 0;
        int lengthShift = 0;
        std::frexp(std::abs(vSmall) + std::abs(vBig), &speedShift);
        room = std::frexp(room, &lengthShift);
        vSmall = std::ldexp(vSmall, -speedShift);
        vBig = std::ldexp(vBig, -speedShift);
        speedExponent += speedShift;
        lengthExponent += lengthShift;
        recent += wait * timeUnit;
        wait = 0;
        // With no room left every later wait is zero, in whatever unit.
        timeUnit = room == 0 ? 0 : timesPowerOfTwo(1, lengthExponent - speedExponent);
        squareUnit = timesPowerOfTwo(1, 2 * speedExponent);
    }

    /// Moves into `earlier` all of `recent` that it can hold. The time stays the same.
    void carryTime() {
        const double sum = time();
        recent -= sum - earlier;
        earlier = sum;
    }

private:
    /// Far enough above underflow for any one collision's loss.
    static constexpr Real tiny = sizeof(Real) < sizeof(double) ? Real(0x1p-30) : Real(0x1p-100);

    static Real rounded(const Rational& value) { return static_cast<Real>(nearestDouble(value)); }
    static double timesUnit(Real value, std::int64_t exponent) {
        return exponent == 0 ? value : timesPowerOfTwo(value, exponent);
    }

    // The heavier block takes its small change directly, and restitution gives the other's
    // velocity. Rounding then leans neither way, however unequal the masses.
    void bouncePair() {
        xSmall = room;
        gap = 0;
        const Real closing = vSmall - vBig;
        if (bigIsHeavier) {
            vBig += share * closing;
            vSmall = vBig - bodies * closing;
        } else {
            vSmall -= share * closing;
            vBig = vSmall + bodies * closing;
        }
        pairSquares += squareUnit * closing * closing;
        next = CollisionKind::Wall;
        separated = !wall || vSmall >= 0;
        if (!separated) {
            wait = xSmall / -vSmall;
            room = (vBig - vSmall) * wait;
        }
    }

    void bounceOffWall() {
        xSmall = 0;
        gap = room;
        wallSquares += squareUnit * vSmall * vSmall;
        vSmall *= -walls;
        next = CollisionKind::Pair;
        separated = vSmall <= vBig;
        if (!separated) {
            wait = gap / (vSmall - vBig);
            room = vSmall * wait;
        }
    }
};

} // namespace carom::blocks
