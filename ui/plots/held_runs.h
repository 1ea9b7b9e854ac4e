#pragma once

#include "ui/plots/plot_table.h"

namespace carom::ui {

/// Earlier runs whose curves stay on the plots.
using HeldRuns = std::vector<std::shared_ptr<const View>>;

/// Each has a colour and a pattern of dashes to itself.
inline constexpr std::size_t mostHeldRuns = 4;
inline constexpr std::array<std::size_t, mostHeldRuns> heldColours{Grey, Green, Pink, Orange};

/// Says how the run's scene differs from `live`, which is of the same experiment.
QString heldName(const HeldRuns& held, std::size_t run, const Scene& live, const Secrets& secrets);

/// The held runs' curves for a plot whose live figure is given, in its scale.
std::vector<Curve> heldCurves(const HeldRuns& held, const PlotKind& plot, const Figure& figure,
                              const Scene& live, const Secrets& secrets);

} // namespace carom::ui
