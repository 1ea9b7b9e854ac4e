#pragma once

#include "core/blocks/setup.h"

#include <optional>
#include <string>

/// What the window says beside a count. No engine includes this: counts come from collisions.
namespace carom::blocks {

/// The mass ratio base^(2(digits − 1)), spelt as a power: "100^4" in base 10. Throws InputError
/// unless the base is 2 to 36 and the digits are from 1 to the limit.
Number ratioForDigits(long digits, int base = 10);

/// The inverse of ratioForDigits for big.mass / small.mass; none when the ratio is no such power.
std::optional<long> digitsForRatio(const Setup& setup, int base = 10);

/// The leading digits of π in that base without the point, `count` of them: "31415", "11001".
std::string piDigits(long count, int base = 10);

/// The closed formula's count; none where it does not hold (inelastic collisions, no wall).
std::optional<Integer> predictedCount(const Setup& setup, const Settings& settings);

} // namespace carom::blocks
