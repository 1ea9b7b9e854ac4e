#pragma once

#include "core/model/vec2.h"

#include <array>
#include <cstdint>
#include <span>

namespace carom::balls::step {

/// Contacts that share no moving body, so that vector instructions can solve them at once.
/// Impulses are in m/s: the change that they make to the speed of separation. Unused lanes have no
/// normal, and both ends at a fixed slot.
struct alignas(64) Batch {
    static constexpr std::size_t lanes = 8;
    template <class Value>
    using Lanes = std::array<Value, lanes>;

    Lanes<double> impulse{};
    Lanes<double> previous{};              ///< the impulse one sweep ago
    Lanes<float> normalX{}, normalY{};     ///< from the heavy end to the light one
    Lanes<float> heavyShare{};             ///< the part of an impulse that moves the heavy end
    Lanes<float> target{};                 ///< the least speed of separation
    Lanes<std::uint32_t> light{}, heavy{}; ///< where their velocities are, counted in doubles
};

/// A Resistance for each contact of a Batch. Its impulses are in the Batch's unit.
struct alignas(64) ResistanceBatch {
    Batch::Lanes<double> impulse{};
    Batch::Lanes<double> previous{};
    Batch::Lanes<float> coefficient{};
    Batch::Lanes<float> perSpeed{}; ///< the impulse that stops a unit of the resisted speed
    /// Sliding: how much a unit of impulse slows each rim. Rolling: each rim's signed lever.
    Batch::Lanes<float> light{}, heavy{};
};

/// Batches, with their friction and rolling resistance if they have any, and the bodies' motion.
struct BatchSet {
    std::span<Batch> batches;
    std::span<ResistanceBatch> sliding;
    std::span<ResistanceBatch> rolling;
    Vec2* velocities;
    Vec2* rims; ///< each in x, so that they are fetched as velocities are
};

struct SweepSums {
    double residual = 0; ///< Σ correction²
    double progress = 0; ///< Σ correction × change: negative once momentum has overshot

    SweepSums& operator+=(const SweepSums& other) {
        return *this = {residual + other.residual, progress + other.progress};
    }
};

// These use the widest vectors that the machine has, and give the same bytes on each.

/// Moves each velocity on by `momentum` times its last change. The count is a multiple of four.
void extrapolate(std::span<Vec2> velocities, std::span<Vec2> previous, double momentum);

/// Changes the velocities by the batches' whole impulses, and forgets the previous ones.
void applyImpulses(const BatchSet& work);

/// One projected Gauss–Seidel sweep, from impulses extrapolated as the velocities were.
/// A contact falls short of its target by `softness` times its impulse.
SweepSums sweep(const BatchSet& work, double momentum, double softness);

} // namespace carom::balls::step
