#pragma once

#include "core/blocks/state.h"
#include "ui/pane/canvas.h"

namespace carom::ui {

/// The spaces on either side of the small block, on a scale that holds them both.
struct Magnified {
    Rational span;     ///< m: 1, 2 or 5 times a power of ten
    double toWall = 0; ///< as a share of the span
    double toBig = 0;

    static Magnified of(const blocks::State& state);
};

/// An inset at the top right. The small block's own width is taken out, since it dwarfs the spaces.
void paintMagnifier(const Canvas& canvas, const blocks::State& state, double opacity);

} // namespace carom::ui
