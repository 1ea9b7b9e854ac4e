#pragma once

#include "core/blocks/setup.h"

namespace carom::blocks {

/// The blocks at one place of a run.
struct State {
    Block small;
    Block big;
    bool wall = true;
    /// m between the blocks' faces, accurate even when far below the positions' last digit.
    /// Only `naive` lets it, or the small block's position, fall below zero.
    Number gap;
};

} // namespace carom::blocks
