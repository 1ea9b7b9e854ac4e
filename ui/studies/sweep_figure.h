#pragma once

#include "ui/plots/figure.h"
#include "ui/studies/variation_form.h"

namespace carom::ui {

/// What to plot of a sweep.
struct SweepPlot {
    SummaryField quantity;
    qsizetype result = 0; ///< the quantity's index among a row's results
    bool logX = false;
    bool logY = false;
};

/// The quantity against the first varied value, with a curve for each value of the second. A
/// logarithmic axis shows magnitudes, and on two of them each curve gets its least-squares slope.
/// The rows are the sweep's first ones, in order.
Figure sweepFigure(std::span<const Varied> varied, std::span<const ResultRow> rows,
                   const SweepPlot& plot);

} // namespace carom::ui
