#pragma once

#include "core/run/sweep.h"
#include "ui/plots/figure.h"
#include "ui/studies/result_table.h"

namespace carom::ui {

/// What to plot of a sweep.
struct SweepPlot {
    SummaryField quantity;
    qsizetype result = 0; ///< the quantity's index among a row's results
    bool logX = false;
    bool logY = false;
};

/// The quantity against the first varied key, with a curve for each value of the second. A
/// logarithmic axis shows magnitudes, and on two of them each curve gets its least-squares slope.
/// The rows are the sweep's first ones, in order.
Figure sweepFigure(const Sweep& sweep, std::span<const ResultRow> rows, const SweepPlot& plot);

} // namespace carom::ui
