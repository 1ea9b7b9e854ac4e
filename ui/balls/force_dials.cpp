#include "ui/balls/force_dials.h"

#include "ui/text/value_text.h"

#include <algorithm>

namespace carom::ui {
namespace {

/// In heights of the type.
constexpr double dialPitch = 3.2;

QRectF paintDial(const Canvas& canvas, int row, const QString& name, Vec2 value,
                 const QString& unit, bool hidden) {
    const double type = canvas.type;
    const double size = length(value);
    const QString amount = hidden     ? "?" + unit
                           : size > 0 ? valueLabel(size, 3) + unit
                                      : QObject::tr("off", "of gravity or wind");
    const double width =
        std::max(canvas.widthOf(amount, 0.9), canvas.widthOf(name, 0.9, true)) + 3.8 * type;
    const QRectF area(canvas.camera.view().right() - width - 0.4 * type,
                      (0.4 + dialPitch * row) * type, width, 3 * type);
    canvas.plate(area);
    const QPointF centre(area.right() - 1.5 * type, area.center().y());
    canvas.ring(centre, 1.15 * type, faded(canvas.colours.solid, 0.6), 1);
    if (size > 0 && !hidden) {
        const QPointF half = QPointF(value.x, -value.y) / size * 0.8 * type;
        canvas.arrow(centre - half, centre + half, canvas.colours.ink);
    } else {
        canvas.disc(centre, 2, canvas.colours.solid);
    }
    const QPointF beside = centre - QPointF(1.7 * type, 0);
    canvas.text(beside, Qt::AlignRight | Qt::AlignBottom, name, canvas.colours.ink, 0.9, true);
    canvas.text(beside, Qt::AlignRight | Qt::AlignTop, amount, canvas.colours.muted, 0.9);
    return area;
}

} // namespace

QSizeF roomForForces(const balls::Forces& forces) {
    constexpr double dialWidth = 9.5; // with a reading as long as "0.00123 m/s²"
    return {dialWidth, dialPitch * (forces.wind.value() != Vec2{} ? 2 : 1)};
}

QRectF paintForces(const Canvas& canvas, const balls::Forces& forces, const Secrets& secrets) {
    QRectF area = paintDial(canvas, 0, QObject::tr("Gravity"), forces.gravity.value(), " m/s²",
                            secrets.hides("forces.gravity"));
    if (forces.wind.value() != Vec2{})
        area |= paintDial(canvas, 1, QObject::tr("Wind"), forces.wind.value(), " m/s",
                          secrets.hides("forces.wind"));
    return area;
}

} // namespace carom::ui
