#pragma once

#include "core/balls/step/batch.h"

/// The sweeps of VectorSolver, in single precision and in its units.
namespace carom::balls::step {

/// A body as the sweeps see it, in one 128-bit block.
struct alignas(16) Motion {
    float x = 0; ///< of its velocity
    float y = 0;
    float rim = 0;
    float inverseMass = 0;
};

/// Impulses count here as the changes that they make to the speed of separation.
struct SweepSums {
    double residual = 0; ///< Σ correction²
    double progress = 0; ///< Σ correction × change: negative once momentum has overshot

    SweepSums& operator+=(const SweepSums& other) {
        return *this = {residual + other.residual, progress + other.progress};
    }
};

struct SweepFactors {
    float momentum = 0;
    float relaxation = 1; ///< of each correction
    float softness = 0;   ///< a contact falls short by this times the speed that its impulse gives
};

// These use the widest vectors that the machine has, and give the same values on each.

/// `motions` were those before `last`, and become those after it, by `momentum` times that change.
/// Their count is a multiple of this.
inline constexpr std::size_t extrapolatedAtOnce = 4;
void extrapolate(std::span<const Motion> last, std::span<Motion> motions, float momentum);

/// One projected Gauss–Seidel sweep, from impulses extrapolated as the motions were.
SweepSums sweep(const BatchSet& work, Motion* motions, SweepFactors factors);

} // namespace carom::balls::step
