#pragma once

#include <cmath>
#include <cstdint>

namespace carom::ui {

/// multiple × 10^power, where the multiple is 1, 2 or 5: a step between labels that reads well.
struct RoundStep {
    std::int64_t multiple;
    long power;

    [[nodiscard]] double size() const { return double(multiple) * std::pow(10.0, double(power)); }
};

/// The least that is not below `size`, which is positive.
inline RoundStep stepAtLeast(double size) {
    constexpr double slack = 1e-9; // a size that is round but for rounding stays as it is
    const long power = std::lround(std::floor(std::log10(size)));
    for (const std::int64_t multiple : {1, 2, 5})
        if (const RoundStep step{multiple, power}; step.size() >= size * (1 - slack))
            return step;
    return {1, power + 1};
}

inline double roundSize(double size) {
    return stepAtLeast(size).size();
}

} // namespace carom::ui
