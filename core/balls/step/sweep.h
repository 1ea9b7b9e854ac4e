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

/// Changes the velocities by the batches' whole impulses.
void applyImpulses(std::span<const Batch> batches, Vec2* velocities);

/// One projected Gauss–Seidel sweep, from impulses extrapolated as the velocities were.
/// A contact falls short of its target by `softness` times its impulse.
SweepSums sweep(std::span<Batch> batches, Vec2* velocities, double momentum, double softness);

} // namespace carom::balls::step
