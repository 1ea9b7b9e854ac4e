#pragma once

#include "core/model/number.h"

#if __has_include(<flint/arb.h>)
#include <flint/arb.h>
#else
#include <arb.h>
#endif

#include <optional>

namespace carom::blocks {

/// A precision, or a base-2 exponent.
using Bits = slong;

/// A real number known to lie within a proved radius of a midpoint: Arb's ball. A result is worked
/// out to the higher of its operands' precisions.
class Interval {
public:
    /// Exactly zero.
    Interval() { arb_init(ball_); }
    Interval(const Integer& value, Bits precision);
    Interval(const Rational& value, Bits precision);
    Interval(const Interval& other);
    Interval(Interval&& other) noexcept;
    Interval& operator=(Interval other) noexcept;
    ~Interval() { arb_clear(ball_); }

    Interval operator-() const;
    Interval operator+(const Interval& other) const { return with(arb_add, other); }
    Interval operator-(const Interval& other) const { return with(arb_sub, other); }
    Interval operator*(const Interval& other) const { return with(arb_mul, other); }
    Interval operator/(const Interval& other) const { return with(arb_div, other); }
    Interval operator/(ulong divisor) const;
    friend Interval sqrt(const Interval& value) { return value.with(arb_sqrtpos); }
    friend Interval exp(const Interval& value) { return value.with(arb_exp); }
    friend Interval log(const Interval& value) { return value.with(arb_log); }
    friend Interval log1p(const Interval& value) { return value.with(arb_log1p); }

    /// At that precision, which its results then share.
    [[nodiscard]] Interval rounded(Bits precision) const;

    /// Widens the radius by the most that |error| can be.
    void allowFor(const Interval& error) { arb_add_error(ball_, error.ball_); }

    /// −1, 0 or 1; none while the interval does not decide it.
    [[nodiscard]] std::optional<int> sign() const;
    [[nodiscard]] bool isZero() const { return arb_is_zero(ball_) != 0; }
    /// Whether it is exactly zero or has that many leading bits right.
    [[nodiscard]] bool knownTo(Bits bits) const;
    /// Every value in it is below 2^size in magnitude. Both are clamped far outside any real size.
    [[nodiscard]] Bits size() const;
    [[nodiscard]] Bits radiusSize() const;

    [[nodiscard]] Rational midpoint() const;
    [[nodiscard]] double toDouble() const { return arf_get_d(arb_midref(ball_), ARF_RND_NEAR); }
    /// The nearest double where there is one, and otherwise as many digits.
    [[nodiscard]] Number toNumber() const;
    [[nodiscard]] Number toNumber(long digits) const;

private:
    using Unary = void (*)(arb_ptr, arb_srcptr, slong);
    using Binary = void (*)(arb_ptr, arb_srcptr, arb_srcptr, slong);
    [[nodiscard]] Interval with(Unary operation) const;
    [[nodiscard]] Interval with(Binary operation, const Interval& other) const;

    arb_t ball_;
    Bits precision_ = 64;
};

Bits lengthOf(const Integer& value);
/// Of the numerator and the denominator together.
Bits lengthOf(const Rational& value);

} // namespace carom::blocks
