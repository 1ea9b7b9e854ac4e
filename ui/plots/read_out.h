#pragma once

#include "ui/plots/thinning.h"

namespace carom::ui {

/// What the pointer reads off a plot.
struct ReadOut {
    QString text;
    std::optional<QPointF> snappedTo; ///< in pixels
};

/// The nearest collision, peak or trough if one is near, else the nearest sample, else the place
/// itself. A peak between two samples is that of the parabola through three, exact in free flight.
ReadOut readOutAt(const Figure& figure, const PlotCanvas& canvas, QPointF pointer);

} // namespace carom::ui
