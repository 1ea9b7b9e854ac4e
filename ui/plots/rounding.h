#pragma once

#include "ui/plots/figure.h"
#include "ui/worker/view.h"

namespace carom::ui {

/// The energy drift of some hundred thousand last digits of a double.
inline constexpr double doubleRounding = 1e-10;

/// The energy drift that the run's arithmetic can leave by rounding alone.
double roundingLevelOf(const View& view);

/// Whether the figure has something to show, but all of it within its rounding level.
bool isOnlyRounding(const Figure& figure);

/// Says so in the caption if the figure is only rounding. Unless it is to be magnified, its axis is
/// then so long that the curves are flat: fitted to them, a last digit would look like a cliff.
Figure withRoundingExplained(Figure figure, bool magnified = false);

} // namespace carom::ui
