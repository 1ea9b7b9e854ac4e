#pragma once

#include "core/balls/step/batch.h"

#include <vector>

/// Most contacts of a large pile are between balls of a usual size that lie in its bed and move
/// slowly. The screen measures those with vector instructions, and leaves the rest to the caller.
/// Speeds are in VectorSolver's unit, and times in sub-steps.
namespace carom::balls::step {

/// A body at the middle of the sub-step.
struct alignas(32) Sketch {
    float x = 0, y = 0;
    float restX = 0, restY = 0; ///< what rounding took from those
    float velocityX = 0, velocityY = 0;
    float rim = 0;
    /// 0 if it is not for the screen, and negative if the contacts that it owns lose their seats.
    float radius = 0;
};

/// Some contacts, and what the screen finds of them.
struct alignas(64) Screening {
    static constexpr std::size_t most = 16 * std::size_t{batchLanes};
    template <class Value>
    using Each = std::array<Value, most>;
    enum Verdict : std::int32_t { Far, Near, Unknown };

    Each<std::uint32_t> a{}, b{}; ///< as in a Batch

    Each<std::int32_t> verdict{};
    Each<float> normalX{}, normalY{}, gap{};
    Each<float> depth{};        ///< of the overlap, in radii
    Each<float> closing{};      ///< the speed at the start
    Each<float> closingAtEnd{}; ///< the most that it may be
    Each<float> slip{};
};

/// Of the first `count` contacts. Those after them must name Sketches too.
void screen(Screening& contacts, std::size_t count, const Sketch* sketches);

struct Overlapping {
    float deepest = 0; ///< in radii
    double work = 0;   ///< Σ depth × impulse
};

/// Screens seated contacts where they are, and makes them ready for the sweeps. Their guesses are
/// their last impulses times `factor`. The seats of those that are not near, or not known, are
/// appended to `doubtful` in order, and must be vacated.
Overlapping review(const BatchSet& seated, const Sketch* sketches, float factor,
                   std::vector<Seat>& doubtful);

/// Gives seated contacts the normals and targets for shifts: a gap may close, and an overlap of
/// `tolerated` radii may stay. The Sketches are at rest.
void aimAtShifts(const BatchSet& seated, const Sketch* sketches, float tolerated);

} // namespace carom::balls::step
