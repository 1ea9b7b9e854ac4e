#pragma once

#include "ui/plots/figure.h"
#include "ui/worker/view.h"

namespace carom::ui {

/// The one that the pane gives the ball whose channels the trace holds.
CurveColour followedColour(const View& view);

/// Every ball's velocity now, and the followed ball's so far.
Figure ballVelocities(const View& view);

/// How many balls have each speed, against the two-dimensional Maxwell–Boltzmann law for their
/// masses and temperature. Where momentum is conserved, speeds are relative to the centre of mass.
Figure ballSpeeds(const View& view);

/// Lifts the pen wherever the followed ball crossed a wrapped edge, if `channel` is its x or y. The
/// curve has a point for each of the trace's samples.
void breakAtWraps(Curve& curve, const View& view, std::string_view channel);

} // namespace carom::ui
