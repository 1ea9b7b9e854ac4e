#pragma once

#include "ui/studies/sweep_figure.h"

#include <QString>

#include <array>
#include <vector>

namespace carom::ui {

/// A sweep that answers a common question at one click, with a scene of its own.
struct ReadySweep {
    QString name;
    QString question;
    Scene scene;
    std::array<VariationSetup, 2> varied;
    SummaryOptions options; ///< with a clock if it needs the errors
    SweepPlot plot;
};

const std::vector<ReadySweep>& readySweeps();

} // namespace carom::ui
