#include "ui/plots/trace_figure.h"

#include "core/model/error.h"
#include "core/model/user_text.h"
#include "ui/text/language.h"

#include <cmath>

namespace carom::ui {

std::size_t channelIndex(const Trace& trace, std::string_view key) {
    if (const auto index = trace.findChannel(key))
        return *index;
    std::string message = "there is no channel " + inQuotes(key) + "; the channels are";
    for (const Channel& channel : trace.channels())
        message.append(&channel == trace.channels().data() ? " " : ", ").append(channel.key);
    throw InputError(message);
}

Axis channelAxis(const Trace& trace, std::string_view key, const QString& label) {
    const std::size_t index = channelIndex(trace, key);
    const Channel& channel = trace.channels()[index];
    Axis axis{label.isEmpty() ? translated(channel.label) : label, QString::fromUtf8(channel.unit),
              channel.exponent};
    if (index == TimeChannel || index == CollisionsChannel)
        axis.atLeast = {0, 0};
    if (index == EnergyDriftChannel)
        axis.flatHalfWidth = std::numeric_limits<double>::epsilon();
    return axis;
}

Curve channelCurve(const Trace& trace, std::string_view xKey, std::string_view yKey,
                   const Figure& figure) {
    const std::size_t x = channelIndex(trace, xKey);
    const std::size_t y = channelIndex(trace, yKey);
    const bool joined = std::min(x, y) <= CollisionsChannel;
    Curve curve{translated(trace.channels()[y].label), Curve::Style::Line, Blue};
    curve.points.resize(trace.size());
    curve.instants.resize(trace.size());
    const bool counted = trace.channels()[CollisionsChannel].exponent == 0;
    double collisions = 0;
    for (std::size_t index = 0; index < curve.points.size(); ++index) {
        const auto sample = trace.sample(index);
        curve.points[index] = {sample[x], sample[y]};
        curve.instants[index] = {sample[TimeChannel], counted ? sample[CollisionsChannel] : NAN};
        if (!joined && sample[CollisionsChannel] - collisions > 1)
            curve.jumps.push_back(index);
        collisions = sample[CollisionsChannel];
    }
    shiftDecimals(curve, trace.channels()[x].exponent - figure.x.exponent,
                  trace.channels()[y].exponent - figure.y.exponent);
    return curve;
}

Curve presentMarker(const Curve& curve, CurveColour colour) {
    Curve marker{{}, Curve::Style::Marker, colour};
    if (!curve.points.empty())
        marker.points = {curve.points.back()};
    return marker;
}

void shiftDecimals(Curve& curve, long xPowers, long yPowers) {
    if (xPowers == 0 && yPowers == 0)
        return;
    const double xFactor = std::pow(10.0, double(xPowers));
    const double yFactor = std::pow(10.0, double(yPowers));
    for (QPointF& point : curve.points)
        point = {point.x() * xFactor, point.y() * yFactor};
}

} // namespace carom::ui
