#include "ui/blocks/magnifier.h"

#include "ui/text/round_step.h"
#include "ui/text/value_text.h"

#include <algorithm>

namespace carom::ui {

Magnified Magnified::of(const blocks::State& state) {
    // So that the scale does not flicker when the room is itself a round number.
    constexpr double headroom = 1.05;
    const Rational toWall = state.small.position.exact();
    const Rational toBig = state.gap.exact();
    const Rational room = abs(toWall) + abs(toBig);
    Rational span = 1;
    if (room != 0) {
        const Rational decade = powerOfTen(decimalExponent(room));
        span = decade * roundSize(nearestDouble(room / decade) * headroom);
    }
    return {span, nearestDouble(toWall / span), nearestDouble(toBig / span)};
}

void paintMagnifier(const Canvas& canvas, const blocks::State& state, double opacity) {
    QPainter& painter = canvas.painter;
    const Colours& colours = canvas.colours;
    const double type = canvas.type;
    const QRectF view = canvas.camera.view();
    const double width = std::min(26 * type, view.width() * 0.5);
    const QRectF inset(view.right() - width - type, 0.8 * type, width,
                       std::min(9.5 * type, view.height() * 0.72));

    painter.save();
    painter.setOpacity(std::min(opacity, 1.0));
    painter.setPen(QPen(faded(colours.solid, 0.6), 1));
    painter.setBrush(colours.background);
    painter.drawRoundedRect(inset, 8, 8);

    const Magnified spaces = Magnified::of(state);
    const QRectF track = inset.adjusted(1.2 * type, 2.3 * type, -type, -2.2 * type);
    const double smallWidth = 0.7 * type;
    const double ruler = track.width() - smallWidth - type;
    const auto fill = [&](double left, double right, double height, const QColor& colour) {
        const double least = inset.left() + 2;
        painter.fillRect(
            QRectF(QPointF(std::max(left, least), track.bottom() - height * track.height()),
                   QPointF(std::max(right, least), track.bottom())),
            colour);
    };
    const double smallAt = track.left() + spaces.toWall * ruler;
    fill(track.left() - 3, track.left(), 1, colours.solid);
    fill(smallAt + smallWidth + spaces.toBig * ruler, track.right(), 0.95, colours.series[Blue]);
    fill(smallAt, smallAt + smallWidth, 0.55, colours.series[Orange]);

    canvas.line(track.bottomLeft(), track.bottomRight(), colours.solid);
    for (int tenth = 0; tenth <= 10; ++tenth) {
        const QPointF mark(track.left() + ruler * tenth / 10, track.bottom());
        canvas.line(mark, mark + QPointF(0, tenth % 5 == 0 ? 6 : 3), colours.solid);
    }
    const double below = track.bottom() + 7;
    canvas.text({track.left(), below}, Qt::AlignHCenter | Qt::AlignTop, "0", colours.muted, 0.9);
    canvas.text({track.right(), below}, Qt::AlignRight | Qt::AlignTop,
                valueLabel(spaces.span) + " m", colours.ink, 0.9, true);
    const double above = inset.top() + 1.2 * type;
    canvas.text({track.left() - 3, above}, Qt::AlignLeft | Qt::AlignVCenter,
                QObject::tr("Magnified"), colours.ink, 0.9, true);
    canvas.text({track.right(), above}, Qt::AlignRight | Qt::AlignVCenter,
                QObject::tr("gap %1 m").arg(valueLabel(state.gap.exact(), 3)), colours.muted, 0.9);
    painter.restore();
}

} // namespace carom::ui
