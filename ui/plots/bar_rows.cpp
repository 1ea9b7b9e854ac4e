#include "ui/plots/bar_rows.h"

#include "ui/plots/axis_scale.h"

#include <QFontMetricsF>
#include <QPainter>

#include <cmath>

namespace carom::ui {
namespace {

constexpr double rowTextGap = 6;
/// Of the axis: less than this is what rounding and time steps leave of a zero.
constexpr double unseenBarShare = 1e-6;

} // namespace

double widthOfNames(const Axis& axis, const QFont& font) {
    double widest = 0;
    for (const QString& name : axis.names)
        widest = std::max(widest, QFontMetricsF(font).horizontalAdvance(name) + rowTextGap);
    return widest;
}

void paintRows(QPainter& painter, const Curve& curve, const Axis& x, const Axis& y,
               const PlotCanvas& canvas, QFont font, const Colours& colours) {
    const QRectF& area = canvas.area;
    const double pitch = area.height() / canvas.viewport.y.width();
    font.setPixelSize(int(std::clamp(pitch, 1.0, double(font.pixelSize()))));
    const QFontMetricsF metrics(font);
    painter.setFont(font);
    painter.setPen(colours.ink);
    for (std::size_t index = 0; index < curve.points.size(); ++index) {
        const QPointF point = curve.points[index];
        const QPointF end = canvas.toPixels(point);
        if (!std::isfinite(end.x()) || end.y() < area.top() || end.y() > area.bottom())
            continue;
        const QPointF half(0, 0.38 * pitch);
        const QRectF bar = QRectF(canvas.toPixels({0, point.y()}) - half, end + half).normalized();
        QColor colour = colours.series[curve.colours[index]];
        colour.setAlphaF(0.6F);
        if (bar.intersects(area))
            painter.fillRect(bar & area, colour);

        const double baseline = end.y() + metrics.capHeight() / 2;
        const QString name = y.names.value(qRound64(point.y()));
        painter.drawText(
            QPointF(area.left() - rowTextGap - metrics.horizontalAdvance(name), baseline), name);
        const bool unseen = std::abs(point.x()) < unseenBarShare * canvas.viewport.x.width();
        const QString value = valueWithUnit(x, unseen ? 0 : point.x(), 4);
        const double room = metrics.horizontalAdvance(value) + rowTextGap;
        const double from = std::clamp(bar.right(), area.left(), area.right());
        painter.drawText(QPointF(from + room <= area.right() ? from + rowTextGap
                                                             : std::max(area.left(), from - room),
                                 baseline),
                         value);
    }
}

} // namespace carom::ui
