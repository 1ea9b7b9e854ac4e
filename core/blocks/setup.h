#pragma once

#include "core/model/settings.h"

namespace carom::blocks {

/// A block on the track. The wall is at 0.
struct Block {
    Number mass;     ///< kg
    Number position; ///< m, of the left face
    Number width;    ///< m; may be 0
    Number velocity; ///< m/s

    bool operator==(const Block&) const = default;
};

/// The start of the blocks experiment. `small` is the one nearer the wall, whatever its mass.
struct Setup {
    Block small{1.0, 1.0, 0.5, 0.0};
    Block big{100.0, 3.0, 1.0, -1.0};
    bool wall = true;

    bool operator==(const Setup&) const = default;
};

/// Throws InputError, with the key, for what no single value shows: blocks that overlap each other
/// or the wall, and magnitudes or counts that the chosen engine and precision cannot hold. Quick.
void validate(const Setup& setup, const Settings& settings);

} // namespace carom::blocks
