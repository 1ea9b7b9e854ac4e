#pragma once

#include "core/balls/step/sweep.h"

/// Most contacts of a large pile are between balls of a usual size that lie in its bed and move
/// slowly. The screen measures those with vector instructions, and leaves the rest to the caller.
/// Speeds are in VectorSolver's unit, and times in sub-steps.
namespace carom::balls::step {

/// A body at the middle of the sub-step.
struct alignas(32) Sketch {
    static constexpr std::uint32_t floats = 8;

    float x = 0, y = 0;
    float restX = 0, restY = 0; ///< what rounding took from those
    float velocityX = 0, velocityY = 0;
    float rim = 0;
    float radius = 0; ///< 0 if it is not for the screen
};

/// Some contacts, and what the screen finds of them.
struct alignas(64) Screening {
    static constexpr std::size_t most = 16 * std::size_t{batchLanes};
    template <class Value>
    using Each = std::array<Value, most>;
    enum Verdict : std::int32_t { Far, Near, Unknown };

    Each<std::uint32_t> a{}, b{}; ///< where their Sketches are, counted in floats

    Each<std::int32_t> verdict{};
    Each<float> normalX{}, normalY{}, gap{};
    Each<float> depth{};        ///< of the overlap, in radii
    Each<float> closing{};      ///< the speed at the start
    Each<float> closingAtEnd{}; ///< the most that it may be
    Each<float> slip{};
};

/// Of the first `count` contacts. Those after them must name Sketches too.
void screen(Screening& contacts, std::size_t count, const Sketch* sketches);

} // namespace carom::balls::step
