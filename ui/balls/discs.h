#pragma once

#include "ui/pane/canvas.h"

#include <span>

namespace carom::ui {

/// A ball as it is drawn, in logical pixels.
struct Disc {
    float x = 0;
    float y = 0;
    float radius = 0;
    QRgb colour = 0;
};

/// Draws them all at once, cut to `area`. On pixels a crowd is written straight into one image,
/// which is some 30 times faster than QPainter's ellipses; in SVG and PDF each stays a circle.
void paintDiscs(const Canvas& canvas, std::span<const Disc> discs, const QRectF& area);

} // namespace carom::ui
