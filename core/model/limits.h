#pragma once

#include <cstdint>

/// Past one of these, Carom refuses at once and names the limit.
namespace carom::limits {

inline constexpr long digits = 100'000;
inline constexpr long decimalExponent = 2 * digits;
inline constexpr std::int64_t balls = 1'000'000;
inline constexpr std::int64_t pistons = 8;
inline constexpr std::int64_t links = 5000;
inline constexpr std::int64_t sceneFileBytes = 256LL * 1024 * 1024;
inline constexpr std::int64_t csvRows = 100'000'000;
inline constexpr std::int64_t blockEventCollisions = 100'000'000'000;
/// Older than the universe, and too young for the fastest fall to overflow.
inline constexpr double ballSeconds = 1e18;
/// s: less than light takes to cross the smallest ball.
inline constexpr double shortestStep = 1e-24;
/// Time steps, sub-steps included, in one run.
inline constexpr std::int64_t steps = 1'000'000'000;
/// That a spring or a swinging piston may ask for in one time step.
inline constexpr double substeps = 2500;

} // namespace carom::limits
