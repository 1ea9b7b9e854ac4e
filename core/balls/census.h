#pragma once

#include "core/balls/world.h"

namespace carom::balls {

/// What a frame says of all its balls. It is found in one pass, since among 100,000 balls each
/// further pass would cost a tenth of the frame's time.
struct Census {
    explicit Census(const World& world);

    /// The index of the first ball, and of each that differs from the one before it in radius,
    /// mass, name, colour or being a peg. A fill adds one at most.
    std::vector<std::uint32_t> unlike;
    bool turns = false; ///< a ball spins, or may come to
    Moments moments;
};

} // namespace carom::balls
