#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <string>

namespace carom {

using Integer = mpz_class;
using Rational = mpq_class;

/// GMP's own conversions go through `long`, which has 32 bits on Windows.
Integer toInteger(std::uint64_t value);
/// Clamps to the range of the result.
std::uint64_t toUint64(const Integer& value);

/// Correctly rounded; infinite or zero past a double's range. (mpq_get_d truncates.)
double nearestDouble(const Rational& value);

Rational powerOfTen(long exponent);

/// log10 |value| at any size, and 0 for zero.
double roughLog10(const Rational& value);

/// floor(log10 |value|), exactly. The value is not zero.
long decimalExponent(const Rational& value);

/// The value rounded to `digits` significant digits, without trailing zeros: "2.005", "1.5e+300".
std::string decimalText(const Rational& value, long digits);

} // namespace carom
