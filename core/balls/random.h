#pragma once

#include "core/model/vec2.h"

#include <cmath>
#include <cstdint>

namespace carom::balls {

/// SplitMix64 (Steele, Lea and Flood, 2014). Scene files depend on every number that it gives.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    /// In [0, 1).
    double uniform() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return static_cast<double>((bits ^ (bits >> 31U)) >> 11U) * 0x1p-53;
    }

    Vec2 within(Vec2 size) { return {uniform() * size.x, uniform() * size.y}; }

    /// By the ratio of uniforms (Kinderman and Monahan, 1977). The logarithm, whose last bit
    /// differs between libraries, only accepts or rejects: it never enters the value.
    double normal() {
        constexpr double width = 1.7156; // just over √(8/e)
        for (;;) {
            const double u = 1 - uniform();
            const double x = width * (uniform() - 0.5) / u;
            if (x * x <= -4 * std::log(u))
                return x;
        }
    }

private:
    std::uint64_t state_;
};

} // namespace carom::balls
