#pragma once

#include "ui/plots/thinning.h"
#include "ui/theme/colours.h"

#include <QLineF>
#include <QPen>

class QPainter;

namespace carom::ui {

/// A curve made ready to paint on one canvas.
class Sketch {
public:
    Sketch(const Curve& curve, const PlotCanvas& canvas, const Colours& colours);

    /// The curve's one unbroken line, if it is light enough for a chart's own series to draw. The
    /// sketch then no longer paints it.
    std::vector<QPointF> takePlainLine();

    [[nodiscard]] const QPen& pen() const { return pen_; }
    /// Whether it belongs over the chart's series rather than under them.
    [[nodiscard]] bool isInFront() const;
    void paint(QPainter& painter) const;

private:
    void paintLines(QPainter& painter) const;
    void paintDots(QPainter& painter) const;

    Curve::Style style_;
    QPen pen_;
    QColor rim_; ///< of a marker
    double pixel_;
    double weight_;
    bool live_;
    std::vector<QLineF> errorBars_;
    Strokes strokes_;
    std::vector<QRectF> bars_;
};

/// The sample of a curve that stands for it in a legend.
void paintSwatch(QPainter& painter, const QRectF& box, const Curve& curve, const Colours& colours,
                 double weight);

} // namespace carom::ui
