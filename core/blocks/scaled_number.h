#pragma once

#include "core/model/number.h"

#include <cstdint>

namespace carom::blocks {

/// A result smaller than 2^-this, about 10^-1200000, is reported as zero: written out exactly it
/// would fill megabytes. No product of a scene's own numbers is that small.
inline constexpr std::int64_t smallestResultBits = 4'000'000;

/// value × 2^exponent, also past a double's range.
Number scaledNumber(double value, std::int64_t exponent);

} // namespace carom::blocks
