#pragma once

#include <array>
#include <cmath>

/// Playback speeds go 1, 2, 5, 10, ...: three steps to a factor of ten, with step 0 at real time.
namespace carom::ui::speeds {

inline constexpr int slowest = -18;
inline constexpr int fastest = 9;

inline double speedAt(int step) {
    const int decade = (step - slowest) / 3 + slowest / 3;
    constexpr std::array mantissas{1.0, 2.0, 5.0};
    return mantissas[static_cast<std::size_t>(step - 3 * decade)] * std::pow(10.0, decade);
}

inline int stepOf(double speed) {
    return static_cast<int>(std::lround(3 * std::log10(speed)));
}

} // namespace carom::ui::speeds
