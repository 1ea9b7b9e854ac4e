#pragma once

#include "core/measure/measurement.h"
#include "ui/plots/plot_table.h"

namespace carom::ui {

/// One of the plots that measurements have.
struct MeasuredPlot {
    const measure::MeasurementKind* kind;
    const measure::TablePlot* plot;
};

std::vector<MeasuredPlot> measuredPlots();
std::optional<MeasuredPlot> findMeasuredPlot(const QString& name);

/// Its table, with what theory expects. The findings have that table.
Figure measuredFigure(const MeasuredPlot& which, const measure::Findings& findings);

/// "1.236 ± 0.004": with the digits that the error leaves, if there is one.
QString estimateLabel(measure::Estimate estimate);

/// One of the profiles' plots, of the present moment.
PlotKind liveProfile(const QString& name);

/// The pressure over the last moments, and its mean since the start, against time.
Figure recentPressure(const View& view);

} // namespace carom::ui
