#include "ui/pane/canvas.h"

#include <QFontMetricsF>

#include <algorithm>
#include <array>
#include <cmath>

namespace carom::ui {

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

void Canvas::arrow(QPointF tail, QPointF tip, const QColor& colour, double width) const {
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
    line(tail, tip - along, colour, width);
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

void Canvas::caption(QPointF corner, const QString& line) const {
    constexpr double size = 0.9;
    const QRectF area(corner, QSizeF(widthOf(line, size) + 0.8 * type, 1.5 * type));
    plate(area);
    text(area.center(), Qt::AlignCenter, line, colours.muted, size);
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

} // namespace carom::ui
