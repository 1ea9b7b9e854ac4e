#pragma once

#include "ui/plots/figure.h"
#include "ui/studies/variation_form.h"

namespace carom::ui {

struct SweepAxis {
    std::string key; ///< of a result or of a varied value; empty for the first varied one
    bool reciprocal = false;
    bool logarithmic = false; ///< it then shows magnitudes
};

enum class Fit {
    None,
    Line,  ///< y = intercept + slope x
    Power, ///< |y| = factor |x|^exponent
};

/// What to plot of a sweep.
struct SweepPlot {
    SweepAxis y;
    SweepAxis x = {};
    Fit fit = Fit::None;
};

struct SweepFit {
    QString curve;               ///< its name, among several
    measure::Estimate slope;     ///< or exponent
    measure::Estimate intercept; ///< or factor
    double reducedChiSquared;    ///< unknown without error bars
};

struct SweepFigure {
    Figure figure;
    std::vector<SweepFit> fits; ///< none for a curve without two different x
};

/// Whether an axis can show that result.
bool isPlottable(const SummaryField& field);

/// One result or varied value against another, with error bars and theory where the results have
/// them. There is a curve for each combination of the varied values but one: that on the x axis, or
/// else the first. The rows are the sweep's first ones, in order, and have those fields.
SweepFigure sweepFigure(std::span<const Varied> varied, std::span<const SummaryField> fields,
                        std::span<const ResultRow> rows, const SweepPlot& plot);

} // namespace carom::ui
