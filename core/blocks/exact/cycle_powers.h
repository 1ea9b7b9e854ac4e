#pragma once

#include "core/blocks/collision_sequence.h"
#include "core/blocks/exact/interval.h"
#include "core/blocks/exact/memo.h"
#include "core/model/monitor.h"

#include <utility>
#include <variant>

namespace carom::blocks {

/// plain × I + turned × K, for the matrix K of CyclePowers. Such matrices multiply among
/// themselves.
template <class Real>
struct TurnPolynomial {
    Real plain, turned;
};

/// One linear quantity of a pair z: its value at z, and at K z. They give it after any number of
/// cycles.
struct Track {
    Rational plain, turned;
};

/// A power of the cycle without its positive scale: exact while that is cheap, else in intervals.
class Power {
public:
    template <class Real>
    Power(TurnPolynomial<Real> value, Bits precision)
        : value_(std::move(value)), precision_(precision) {}

    /// The track's quantity after these cycles. From an exact power a zero comes out exactly zero.
    [[nodiscard]] Interval of(const Track& track) const;
    /// Only from an exact power.
    [[nodiscard]] Rational exactly(const Track& track) const;

private:
    std::variant<TurnPolynomial<Rational>, TurnPolynomial<Interval>> value_;
    Bits precision_;
};

/// Powers of the matrix that takes the blocks through two collisions.
///
/// By Cayley and Hamilton the matrix is scale × (I + K), where K² = square × I, so a power is two
/// numbers. It is found by the binomial theorem while the terms fall quickly, and from there by
/// squaring: about 2 √precision multiplications for an exponent of any length. Thread-safe.
class CyclePowers {
public:
    explicit CyclePowers(const CollisionSequence& sequence);

    /// K applied to a pair.
    [[nodiscard]] Pair turned(const Pair& pair) const;
    /// Negative when the cycle rotates.
    [[nodiscard]] const Rational& square() const { return square_; }
    /// A number of cycles, at least 1, that if more than 1 turn by less than half a radian.
    [[nodiscard]] const Integer& stride() const { return stride_; }

    /// Whether the power is exact at that precision. It is at some precision for any count.
    [[nodiscard]] bool isExact(const Integer& cycles, Bits precision) const;
    /// The same arguments always give the same interval. Reports progress if it takes long.
    [[nodiscard]] Power power(const Integer& cycles, Bits precision, const Monitor& monitor) const;
    [[nodiscard]] Power exactPower(const Integer& cycles, Bits precision) const;
    /// What power() leaves out.
    [[nodiscard]] Interval scale(const Integer& cycles, Bits precision) const;
    /// The determinant of the whole power.
    [[nodiscard]] Interval determinant(const Integer& cycles, Bits precision) const;

private:
    using Enclosure = TurnPolynomial<Interval>;
    using Key = std::pair<Integer, Bits>;

    [[nodiscard]] Enclosure enclose(const Integer& cycles, Bits precision,
                                    const Monitor& monitor) const;
    [[nodiscard]] Interval scalarPower(const Rational& base, Memo<Bits, Interval>& logarithms,
                                       const Integer& exponent, Bits precision) const;

    const CollisionSequence& sequence_;
    /// A cycle whose trace is not positive ends the run within two, and is kept as halfTrace × I +
    /// K.
    Rational scale_, diagonal_;
    Rational square_;
    Bits turnSize_; ///< √|square| is below 2^this
    Integer stride_;

    // Nearby exponents share their leading bits, and with them nearly all the work.
    mutable Memo<Key, Enclosure> far_{32}, middling_{32}, near_{192};
    mutable Memo<Bits, Interval> squares_{32}, scaleLogarithms_{8}, determinantLogarithms_{8};
};

} // namespace carom::blocks
