#include "ui/pane/canvas.h"

#include <QFontMetricsF>

#include <algorithm>
#include <array>
#include <cmath>

namespace carom::ui {
namespace {

constexpr double captionSize = 0.9;

} // namespace

QFont Canvas::font(double size, bool bold) const {
    QFont chosen;
    chosen.setPixelSize(std::max(1, qRound(type * size)));
    chosen.setWeight(bold ? QFont::DemiBold : QFont::Normal);
    return chosen;
}

double Canvas::widthOf(const QString& text, double size, bool bold) const {
    return QFontMetricsF(font(size, bold)).horizontalAdvance(text);
}

void Canvas::text(QPointF anchor, Qt::Alignment alignment, const QString& line,
                  const QColor& colour, double size, bool bold) const {
    painter.setFont(font(size, bold));
    painter.setPen(colour);
    const QFontMetricsF metrics(painter.font());
    if (!alignment.testFlag(Qt::AlignLeft))
        anchor.rx() -=
            metrics.horizontalAdvance(line) / (alignment.testFlag(Qt::AlignRight) ? 1 : 2);
    if (alignment.testFlag(Qt::AlignTop))
        anchor.ry() += metrics.ascent();
    else if (alignment.testFlag(Qt::AlignBottom))
        anchor.ry() -= metrics.descent();
    else
        anchor.ry() += (metrics.ascent() - metrics.descent()) / 2;
    painter.drawText(anchor, line);
}

void Canvas::line(QPointF from, QPointF to, const QColor& colour, double width,
                  Qt::PenStyle style) const {
    painter.setPen(QPen(colour, width, style, Qt::RoundCap));
    painter.drawLine(from, to);
}

void Canvas::path(const QPolygonF& points, const QColor& colour, double width,
                  Qt::PenStyle style) const {
    if (style != Qt::SolidLine) {
        painter.setPen(QPen(colour, width, style, Qt::FlatCap));
        painter.drawPolyline(points);
        return;
    }
    // QPainter draws separate lines with square ends many times faster than it strokes a path.
    constexpr double shortest = 4; // pixels
    QList<QLineF> pieces;
    for (qsizetype from = 0, to = 1; to < points.size(); ++to)
        if (to + 1 == points.size() || (points[to] - points[from]).manhattanLength() >= shortest) {
            pieces.append({points[from], points[to]});
            from = to;
        }
    painter.setPen(QPen(colour, width, style, Qt::SquareCap));
    painter.drawLines(pieces);
}

void Canvas::arrow(QPointF tail, QPointF tip, const QColor& colour, double width,
                   Qt::PenStyle style) const {
    const double length = QLineF(tail, tip).length();
    if (length < 1 || !std::isfinite(length))
        return;
    const double head = std::min(length, 4 + 2.5 * width);
    const QPointF along = (tip - tail) / length * head;
    // QPainter works in fixed point, so a tip far outside any view is brought nearer.
    constexpr double longest = 20'000;
    if (length > longest)
        tip = tail + along * (longest / head);
    const QPointF across(-0.45 * along.y(), 0.45 * along.x());
    line(tail, tip - along, colour, width, style);
    const std::array corners{tip, tip - along + across, tip - along - across};
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawConvexPolygon(corners.data(), static_cast<int>(corners.size()));
}

void Canvas::ring(QPointF centre, double radius, const QColor& colour, double width,
                  Qt::PenStyle style) const {
    painter.setPen(QPen(colour, width, style));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, radius, radius);
}

void Canvas::disc(QPointF centre, double radius, const QColor& colour) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
}

void Canvas::plate(const QRectF& area) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colours.background, 0.88));
    painter.drawRoundedRect(area, 5, 5);
}

QRectF Canvas::caption(QPointF corner, const QString& line) const {
    const QRectF area(corner, QSizeF(captionWidth(line), 1.5 * type));
    plate(area);
    text(area.center(), Qt::AlignCenter, line, colours.muted, captionSize);
    return area;
}

double Canvas::captionWidth(const QString& line) const {
    return widthOf(line, captionSize) + 0.8 * type;
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

} // namespace carom::ui
