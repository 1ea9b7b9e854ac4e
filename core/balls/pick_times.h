#pragma once

#include <cstdint>
#include <span>

namespace carom::balls {

/// Times are looked at this many at once.
inline constexpr std::size_t timesInABlock = 64;

/// Lists the indices of the times that are no later than `end`, in rising order, and returns how
/// many. The times are a whole number of blocks.
std::size_t pickTimes(std::span<const double> times, double end, std::uint32_t* picked);

} // namespace carom::balls
