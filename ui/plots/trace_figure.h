#pragma once

#include "core/run/trace.h"
#include "ui/plots/figure.h"

namespace carom::ui {

/// Throws InputError, which lists the keys, if the trace has no such channel.
std::size_t channelIndex(const Trace& trace, std::string_view key);

/// An axis in a channel's unit and scale, with the channel's label unless another is given.
Axis channelAxis(const Trace& trace, std::string_view key, const QString& label = {});

/// One channel against another, in the scale of the figure's axes. Against time or the collision
/// count it is one line, whose envelope is true; otherwise only true pieces of the path are joined.
Curve channelCurve(const Trace& trace, std::string_view xKey, std::string_view yKey,
                   const Figure& figure);

/// A dot on a curve's last point, which is the present.
Curve presentMarker(const Curve& curve, CurveColour colour);

/// Multiplies coordinates by powers of ten.
void shiftDecimals(Curve& curve, long xPowers, long yPowers);

} // namespace carom::ui
