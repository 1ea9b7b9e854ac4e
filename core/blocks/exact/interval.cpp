#include "core/blocks/exact/interval.h"

#include "core/blocks/scaled_number.h"

#include <flint/fmpz.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace carom::blocks {
namespace {

/// Sums of a few such sizes still fit a word.
constexpr Bits outermostSize = WORD_MAX / 16;

Bits clampedSize(const fmpz_t exponent) {
    if (fmpz_fits_si(exponent) == 0)
        return fmpz_sgn(exponent) * outermostSize;
    return std::clamp(fmpz_get_si(exponent), -outermostSize, outermostSize);
}

Bits sizeOf(const mag_t magnitude) {
    if (mag_is_special(magnitude) != 0)
        return mag_is_zero(magnitude) != 0 ? -outermostSize : outermostSize;
    return clampedSize(MAG_EXPREF(magnitude));
}

/// FLINT keeps buffers for each thread, and frees them only when asked.
struct ThreadBuffers {
    ~ThreadBuffers() { flint_cleanup(); }
};

} // namespace

Interval::Interval(const Integer& value, Bits precision) : precision_(precision) {
    thread_local const ThreadBuffers buffers;
    arb_init(ball_);
    if (arf_set_round_mpz(arb_midref(ball_), value.get_mpz_t(), precision, ARF_RND_DOWN) != 0)
        arf_mag_set_ulp(arb_radref(ball_), arb_midref(ball_), precision);
}

Interval::Interval(const Rational& value, Bits precision) : Interval(value.get_num(), precision) {
    if (value.get_den() != 1)
        arb_div(ball_, ball_, Interval(value.get_den(), precision).ball_, precision);
}

Interval::Interval(const Interval& other) : Interval() {
    arb_set(ball_, other.ball_);
    precision_ = other.precision_;
}

Interval::Interval(Interval&& other) noexcept : Interval() {
    arb_swap(ball_, other.ball_);
    precision_ = other.precision_;
}

Interval& Interval::operator=(Interval other) noexcept {
    arb_swap(ball_, other.ball_);
    precision_ = other.precision_;
    return *this;
}

Interval Interval::with(Unary operation) const {
    Interval result;
    result.precision_ = precision_;
    operation(result.ball_, ball_, precision_);
    return result;
}

Interval Interval::with(Binary operation, const Interval& other) const {
    Interval result;
    result.precision_ = std::max(precision_, other.precision_);
    operation(result.ball_, ball_, other.ball_, result.precision_);
    return result;
}

Interval Interval::operator-() const {
    return with(arb_neg_round);
}

Interval Interval::operator/(ulong divisor) const {
    Interval result;
    result.precision_ = precision_;
    arb_div_ui(result.ball_, ball_, divisor, precision_);
    return result;
}

Interval Interval::rounded(Bits precision) const {
    Interval result;
    result.precision_ = precision;
    arb_set_round(result.ball_, ball_, precision);
    return result;
}

std::optional<int> Interval::sign() const {
    if (isZero() || arb_contains_zero(ball_) == 0)
        return arf_sgn(arb_midref(ball_));
    return std::nullopt;
}

bool Interval::knownTo(Bits bits) const {
    return isZero() || (arb_is_finite(ball_) != 0 && arb_rel_accuracy_bits(ball_) >= bits);
}

Bits Interval::size() const {
    mag_t bound;
    mag_init(bound);
    arb_get_mag(bound, ball_);
    const Bits result = sizeOf(bound);
    mag_clear(bound);
    return result;
}

Bits Interval::radiusSize() const {
    return arb_is_finite(ball_) != 0 ? sizeOf(arb_radref(ball_)) : outermostSize;
}

Rational Interval::midpoint() const {
    fmpz_t mantissa;
    fmpz_t exponent;
    fmpz_init(mantissa);
    fmpz_init(exponent);
    arf_get_fmpz_2exp(mantissa, exponent, arb_midref(ball_));
    Rational result;
    fmpz_get_mpz(result.get_num_mpz_t(), mantissa);
    const Bits twos = clampedSize(exponent);
    fmpz_clear(mantissa);
    fmpz_clear(exponent);
    const auto shift = static_cast<mp_bitcnt_t>(std::abs(twos));
    return twos < 0 ? Rational(result >> shift) : Rational(result << shift);
}

Number Interval::toNumber() const {
    const double nearest = toDouble();
    return std::isnormal(nearest) ? Number(nearest) : toNumber(17);
}

Number Interval::toNumber(long digits) const {
    return size() < -smallestResultBits ? Number() : Number::rounded(midpoint(), digits);
}

Bits lengthOf(const Integer& value) {
    return static_cast<Bits>(mpz_sizeinbase(value.get_mpz_t(), 2));
}

Bits lengthOf(const Rational& value) {
    return lengthOf(value.get_num()) + lengthOf(value.get_den());
}

} // namespace carom::blocks
