#pragma once

#include "core/blocks/exact/interval.h"

#include <algorithm>
#include <cmath>

namespace carom::blocks {

/// An interval about the sum of two doubles: some 100 bits, at a small part of Arb's cost.
/// The operations are Dekker's (1971), each adding a bound on its own rounding to the radius.
class DoubleDouble {
public:
    /// Exactly zero.
    DoubleDouble() = default;
    explicit DoubleDouble(const Interval& value) : high_(value.toDouble()) {
        if (!std::isfinite(high_)) {
            radius_ = high_;
            return;
        }
        const Interval rest = value - Interval(Rational(high_), 64);
        constexpr Bits pastAnyDouble = 2000;
        const Bits radiusSize = std::clamp(rest.radiusSize(), -pastAnyDouble, pastAnyDouble);
        *this = {high_, rest.toDouble(), std::abs(high_),
                 std::ldexp(1.0, static_cast<int>(radiusSize))};
    }

    DoubleDouble operator-() const {
        DoubleDouble result = *this;
        result.high_ = -high_;
        result.low_ = -low_;
        return result;
    }
    DoubleDouble operator+(const DoubleDouble& other) const {
        const double sum = high_ + other.high_;
        return {sum, lostBySum(high_, other.high_, sum) + (low_ + other.low_),
                std::abs(high_) + std::abs(other.high_), radius_ + other.radius_};
    }
    DoubleDouble operator-(const DoubleDouble& other) const { return *this + -other; }
    DoubleDouble operator*(const DoubleDouble& other) const {
        const double product = high_ * other.high_;
        return {product,
                std::fma(high_, other.high_, -product) + (high_ * other.low_ + low_ * other.high_),
                std::abs(product),
                radius_ * (std::abs(other.high_) + other.radius_) +
                    other.radius_ * std::abs(high_)};
    }
    /// The divisor is a value that rounds().
    DoubleDouble operator/(const DoubleDouble& other) const {
        const double quotient = high_ / other.high_;
        const double rest =
            std::fma(-quotient, other.high_, high_) + (low_ - quotient * other.low_);
        return {quotient, rest / other.high_, std::abs(quotient),
                (radius_ + std::abs(quotient) * other.radius_) / std::abs(other.high_)};
    }

    /// Whether nearest() is certainly the double nearest to the true value.
    [[nodiscard]] bool rounds() const {
        const double reach = 2 * radius_; // so that these sums' own rounding cannot matter
        return high_ + (low_ + reach) == high_ && high_ + (low_ - reach) == high_ &&
               std::isfinite(high_);
    }
    [[nodiscard]] double nearest() const { return high_; }

private:
    /// a + b, from an operation on values of that size that had already that radius.
    DoubleDouble(double a, double b, double size, double radius)
        : high_(a + b), low_(lostBySum(a, b, high_)),
          radius_(radius * radiusRounding + size * rounding + underflow) {}

    static double lostBySum(double a, double b, double sum) {
        const double fromB = sum - a;
        return (a - (sum - fromB)) + (b - fromB);
    }

    static constexpr double rounding = 0x1p-101;          ///< 32 times the square of a double's
    static constexpr double radiusRounding = 1 + 0x1p-48; ///< radii are themselves rounded
    static constexpr double underflow = 0x1p-1000;        ///< above all that it can lose

    double high_ = 0, low_ = 0, radius_ = 0;
};

} // namespace carom::blocks
