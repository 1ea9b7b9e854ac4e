#pragma once

#include "ui/plots/figure.h"

#include <QRectF>

namespace carom::ui {

/// Where a viewport lies on a chart, in logical pixels with y down.
struct PlotCanvas {
    Viewport viewport;
    QRectF area;
    double pixel = 1;  ///< the size of the finest detail that the device shows
    bool live = false; ///< painted many times a second, so speed comes before finish
    double weight = 1; ///< of lines and dots; above 1 for a projector

    [[nodiscard]] QPointF toPixels(QPointF point) const {
        return {area.left() + area.width() * viewport.x.fractionAt(point.x()),
                area.bottom() - area.height() * viewport.y.fractionAt(point.y())};
    }
    [[nodiscard]] QPointF fromPixels(QPointF at) const {
        return {viewport.x.valueAt((at.x() - area.left()) / area.width()),
                viewport.y.valueAt((area.bottom() - at.y()) / area.height())};
    }
    /// False for a point that is not finite.
    [[nodiscard]] bool shows(QPointF point) const {
        return point.x() >= viewport.x.low && point.x() <= viewport.x.high &&
               point.y() >= viewport.y.low && point.y() <= viewport.y.high;
    }
};

/// A curve reduced to what can be seen of it. All of it lies inside the canvas's area, since SVG
/// does not clip.
struct Strokes {
    std::vector<std::vector<QPointF>> lines;
    std::vector<QPointF> dots; ///< points joined to neither neighbour
    double length = 0;         ///< of the lines, which is what painting them costs
};

/// No part of the true line is more than about a pixel from the result, nor the reverse.
Strokes thinLine(const Curve& curve, const PlotCanvas& canvas);

/// The first point in each square of that side, in logical pixels.
std::vector<QPointF> thinDots(const std::vector<QPointF>& points, const PlotCanvas& canvas,
                              double side);

} // namespace carom::ui
