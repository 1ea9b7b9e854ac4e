#pragma once

#include "ui/plots/figure.h"
#include "ui/worker/view.h"

namespace carom::ui {

/// The pressure on the first piston against the area on its lower side, with an ideal gas's
/// isotherm and adiabat through the start. It shades the last cycle, or else the work so far.
Figure pressureAgainstArea(const View& view);

/// Heat in, work in and the change of energy, against time.
Figure firstLaw(const View& view);

/// The first piston's position against time.
Figure pistonPosition(const View& view);

} // namespace carom::ui
