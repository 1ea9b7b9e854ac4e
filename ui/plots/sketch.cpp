#include "ui/plots/sketch.h"

#include <QPainter>

#include <array>
#include <utility>

namespace carom::ui {
namespace {

using CurveStyle = Curve::Style;

// What the software painter manages in a millisecond or two. Lengths are in logical pixels.
constexpr double longestWideLine = 7'000;
constexpr double longestSmoothLine = 80'000;
constexpr std::size_t mostWidePieces = 400;
constexpr std::size_t mostRoundDots = 400;

constexpr double squareDotSide = 2;

QPen penFor(const Curve& curve, const Colours& colours, double weight) {
    QColor colour = curve.colour.in(colours);
    QPen pen(colour, 1.75, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (curve.style == CurveStyle::Guide || curve.style == CurveStyle::Dashes)
        pen.setWidthF(1);
    if (curve.style == CurveStyle::Stroke)
        pen = QPen(colour, 4, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    pen.setWidthF(pen.widthF() * weight);
    if (curve.dashes > 0 || curve.style == CurveStyle::Dashes) {
        const std::array<QList<qreal>, 4> patterns{
            {{4, 3}, {0.5, 2.5}, {6, 2.5, 0.5, 2.5}, {10, 4}}};
        pen.setDashPattern(patterns[std::size_t(std::max(0, curve.dashes - 1)) % patterns.size()]);
    }
    if (curve.dashes > 0 || curve.style == CurveStyle::Guide) {
        colour.setAlphaF(0.7F);
        pen.setColor(colour);
    }
    return pen;
}

QColor tint(QColor colour) {
    colour.setAlphaF(colour.alphaF() * 0.35F);
    return colour;
}

double dotRadius(CurveStyle style, std::size_t dots) {
    constexpr std::size_t crowd = 60;
    switch (style) {
    case CurveStyle::Marker:
        return 4.5;
    case CurveStyle::Line:
        return dots == 1 ? 2.75 : 1.25; // a run at its start is one point
    case CurveStyle::Stroke:
        return 2;
    default:
        return dots < crowd ? 2.75 : 1.5;
    }
}

std::vector<QRectF> barsOf(const Curve& curve, const PlotCanvas& canvas) {
    std::vector<QRectF> bars;
    if (curve.points.size() < 2)
        return bars;
    const double half = 0.46 * (curve.points[1].x() - curve.points[0].x());
    for (const QPointF top : curve.points) {
        const QRectF bar(canvas.toPixels({top.x() - half, top.y()}),
                         canvas.toPixels({top.x() + half, 0}));
        if (bar.intersects(canvas.area))
            bars.push_back(bar & canvas.area);
    }
    return bars;
}

/// With a cap on each end that is in view.
std::vector<QLineF> errorBarsOf(const Curve& curve, const PlotCanvas& canvas) {
    const double cap = 4 * canvas.weight;
    std::vector<QLineF> lines;
    for (const bool isX : {true, false}) {
        const std::vector<Span>& bars = isX ? curve.xErrors : curve.yErrors;
        const Span shown = isX ? canvas.viewport.x : canvas.viewport.y;
        const QPointF across = isX ? QPointF(0, cap) : QPointF(cap, 0);
        for (std::size_t index = 0; index < bars.size(); ++index) {
            const QPointF point = curve.points[index];
            if (bars[index].isEmpty() || !canvas.shows(point))
                continue;
            for (const double end : {bars[index].low, bars[index].high}) {
                const double cut = std::clamp(end, shown.low, shown.high);
                const QPointF tip =
                    canvas.toPixels(isX ? QPointF(cut, point.y()) : QPointF(point.x(), cut));
                lines.emplace_back(canvas.toPixels(point), tip);
                if (cut == end)
                    lines.emplace_back(tip - across, tip + across);
            }
        }
    }
    return lines;
}

/// The part of a polygon inside the area, by Sutherland and Hodgman's clipping.
std::vector<QPointF> visiblePolygon(const Curve& curve, const PlotCanvas& canvas) {
    std::vector<QPointF> polygon;
    polygon.reserve(curve.points.size());
    for (const QPointF point : curve.points)
        polygon.push_back(canvas.toPixels(point));
    const QRectF& area = canvas.area;
    const std::array<std::pair<QPointF, double>, 4> edges{{{{1, 0}, area.left()},
                                                           {{-1, 0}, -area.right()},
                                                           {{0, 1}, area.top()},
                                                           {{0, -1}, -area.bottom()}}};
    for (const auto& [inward, limit] : edges) {
        std::vector<QPointF> inside;
        for (std::size_t index = 0; index < polygon.size(); ++index) {
            const QPointF from = polygon[index];
            const QPointF to = polygon[(index + 1) % polygon.size()];
            const double fromDepth = QPointF::dotProduct(from, inward) - limit;
            const double toDepth = QPointF::dotProduct(to, inward) - limit;
            if (fromDepth >= 0)
                inside.push_back(from);
            if (fromDepth * toDepth < 0)
                inside.push_back(from + (to - from) * (fromDepth / (fromDepth - toDepth)));
        }
        polygon = std::move(inside);
    }
    return polygon;
}

} // namespace

Sketch::Sketch(const Curve& curve, const PlotCanvas& canvas, const Colours& colours)
    : style_(curve.style), pen_(penFor(curve, colours, canvas.weight)),
      rim_(curve.colour.ringed ? colours.ink : colours.background), pixel_(canvas.pixel),
      weight_(canvas.weight), live_(canvas.live), errorBars_(errorBarsOf(curve, canvas)) {
    if (style_ == CurveStyle::Rows)
        return; // paintRows() has the axes that they need
    if (style_ == CurveStyle::Bars)
        bars_ = barsOf(curve, canvas);
    else if (style_ >= CurveStyle::Area)
        strokes_.lines = {visiblePolygon(curve, canvas)};
    else if (style_ != CurveStyle::Dots && style_ != CurveStyle::Marker)
        strokes_ = thinLine(curve, canvas);

    if (style_ == CurveStyle::Dots || style_ == CurveStyle::Marker || style_ == CurveStyle::Points)
        strokes_.dots = thinDots(curve.points, canvas, squareDotSide * weight_);
    else if (style_ != CurveStyle::Line && style_ != CurveStyle::Stroke)
        strokes_.dots.clear();

    std::size_t pieces = 0;
    for (const auto& line : strokes_.lines)
        pieces += line.size() - 1;
    // A crowded line reads better as a hairline too.
    if (style_ != CurveStyle::Stroke &&
        (strokes_.length > longestWideLine || pieces > mostWidePieces)) {
        QList<qreal> dashes = pen_.dashPattern(); // in widths of the pen
        for (qreal& dash : dashes)
            dash *= pen_.widthF();
        pen_ = QPen(pen_.color(), 0);
        pen_.setDashPattern(dashes);
    }
}

std::vector<QPointF> Sketch::takePlainLine() {
    if (style_ > CurveStyle::Points || strokes_.lines.size() != 1 || pen_.widthF() == 0)
        return {};
    return std::exchange(strokes_.lines, {}).front();
}

bool Sketch::isInFront() const {
    return style_ == CurveStyle::Marker || style_ == CurveStyle::Stroke ||
           style_ == CurveStyle::Area;
}

void Sketch::paint(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(style_ == CurveStyle::Fill ? pen_.color() : tint(pen_.color()));
    if (style_ >= CurveStyle::Area) {
        painter.setPen(QPen(tint(pen_.color()), 1)); // so that a sliver still shows
        painter.drawPolygon(strokes_.lines[0].data(), int(strokes_.lines[0].size()));
    } else if (style_ == CurveStyle::Bars) {
        painter.drawRects(bars_.data(), int(bars_.size()));
    } else {
        painter.setPen(QPen(pen_.color(), weight_));
        painter.drawLines(errorBars_.data(), int(errorBars_.size()));
        paintLines(painter);
        paintDots(painter);
    }
}

void Sketch::paintLines(QPainter& painter) const {
    const bool crowded = pen_.widthF() == 0;
    painter.setPen(pen_);
    painter.setBrush(Qt::NoBrush);
    if (crowded && !live_) {
        // Piece by piece, since a wide line that keeps crossing itself is slow to fill.
        painter.setPen(QPen(pen_.color(), 1, Qt::SolidLine, Qt::RoundCap));
        for (const auto& line : strokes_.lines)
            for (std::size_t index = 1; index < line.size(); ++index)
                painter.drawLine(line[index - 1], line[index]);
        return;
    }
    const bool smooth = strokes_.length <= longestSmoothLine;
    painter.setRenderHint(QPainter::Antialiasing, smooth);
    // Only lines of one device pixel are quick. On a fine screen or a projector one is faint, so
    // others lie beside it.
    std::vector<QPointF> shifts{{0, 0}};
    if (crowded && smooth && weight_ > 1)
        shifts.insert(shifts.end(), {{pixel_, 0}, {0, pixel_}});
    else if (crowded && smooth && pixel_ < 1)
        shifts.emplace_back(pixel_, pixel_);
    for (const QPointF shift : shifts) {
        painter.translate(shift);
        for (const auto& line : strokes_.lines)
            painter.drawPolyline(line.data(), int(line.size()));
        painter.translate(-shift);
    }
}

void Sketch::paintDots(QPainter& painter) const {
    const bool round = strokes_.dots.size() <= mostRoundDots;
    painter.setRenderHint(QPainter::Antialiasing, round);
    painter.setPen(style_ == CurveStyle::Marker ? QPen(rim_, 1.5) : QPen(Qt::NoPen));
    painter.setBrush(pen_.color());
    const double radius =
        weight_ * (round ? dotRadius(style_, strokes_.dots.size()) : squareDotSide / 2);
    for (const QPointF dot : strokes_.dots) {
        const QRectF box(dot.x() - radius, dot.y() - radius, 2 * radius, 2 * radius);
        if (round)
            painter.drawEllipse(box);
        else
            painter.fillRect(box, pen_.color());
    }
}

void paintSwatch(QPainter& painter, const QRectF& box, const Curve& curve, const Colours& colours,
                 double weight) {
    Curve sample{{}, curve.style, curve.colour, {{0, 0.5}, {1, 0.5}}, {}, curve.dashes};
    if (curve.style == CurveStyle::Dots || curve.style == CurveStyle::Marker) {
        sample.points = {{0.5, 0.5}};
    } else if (curve.style == CurveStyle::Bars || curve.style >= CurveStyle::Area) {
        sample.style = std::max(curve.style, CurveStyle::Area);
        sample.points = {{0.1, 0.2}, {0.9, 0.2}, {0.9, 0.8}, {0.1, 0.8}};
    } else if (curve.style == CurveStyle::Points) {
        sample.style = CurveStyle::Line;
    }
    Sketch(sample, {{{0, 1}, {0, 1}}, box, 1, false, weight}, colours).paint(painter);
}

} // namespace carom::ui
