#pragma once

#include <array>
#include <cstdint>
#include <span>

/// The sweeps of VectorSolver, in single precision and in its units.
namespace carom::balls::step {

/// A body as the sweeps see it, in one 128-bit block.
struct alignas(16) Motion {
    static constexpr std::uint32_t floats = 4;

    float x = 0; ///< of its velocity
    float y = 0;
    float rim = 0;
    float inverseMass = 0;
};

inline constexpr std::uint32_t batchLanes = 8;
template <class Value>
using Lanes = std::array<Value, batchLanes>;

/// An impulse for each lane. It is a guess and a change, so that a great load leaves the speeds
/// their digits.
struct Impulses {
    Lanes<float> change;
    Lanes<float> previous; ///< the change one sweep ago
    Lanes<float> guess;
};

/// Contacts that share no moving body, so that vector instructions can solve them at once.
struct alignas(64) Batch {
    Impulses impulses;
    Lanes<float> normalX, normalY;
    Lanes<float> target;       ///< the least speed of separation
    Lanes<std::uint32_t> a, b; ///< where their Motions are, counted in floats
};

/// A Resistance for each contact of a Batch.
struct alignas(64) ResistanceBatch {
    Impulses impulses;
    Lanes<float> coefficient;
    /// Sliding: each end's inverse rim mass. Rolling: its signed lever.
    Lanes<float> a, b;
};

/// Batches in a row that share no moving body. There is at least one.
struct BatchRange {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

/// Batches, with their friction and rolling resistance if they have any.
struct BatchSet {
    std::span<const BatchRange> ranges; ///< that are in use
    std::span<Batch> batches;
    std::span<ResistanceBatch> sliding;
    std::span<ResistanceBatch> rolling;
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

/// Moves each on by `momentum` times its last change. The count is even.
void extrapolate(std::span<Motion> motions, std::span<Motion> previous, float momentum);

/// One projected Gauss–Seidel sweep, from impulses extrapolated as the motions were.
SweepSums sweep(const BatchSet& work, Motion* motions, SweepFactors factors);

} // namespace carom::balls::step
