#pragma once

#include "ui/plots/figure.h"
#include "ui/worker/view.h"

/// The figures that show why the blocks count π. θ is atan √(small mass / big mass).
namespace carom::ui {

/// Velocities scaled by √mass: a circle, which each collision cuts another arc of 2θ from.
Figure phaseCircle(const View& view);
/// The velocities as they are.
Figure phaseEllipse(const View& view);
/// Positions scaled by √mass: a ray of light between two mirrors that meet at θ.
Figure wedge(const View& view);
/// The same ray seen through the mirrors, where it is straight.
Figure unfoldedWedge(const View& view);

} // namespace carom::ui
