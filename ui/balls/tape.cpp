#include "ui/balls/tape.h"

#include "ui/text/value_text.h"

#include <numbers>

namespace carom::ui {
namespace {

/// Without a part that is only the rounding of a zero, or a time step's error in it.
Vec2 spanOf(const Tape& tape) {
    const Vec2 span = tape.to.at - tape.from.at;
    const auto clean = [&](double part) { return std::abs(part) < 1e-5 * length(span) ? 0 : part; };
    return {clean(span.x), clean(span.y)};
}

} // namespace

QString Tape::reading() const {
    const Vec2 span = spanOf(*this);
    return QObject::tr("%1 m at %2°")
        .arg(valueLabel(length(span)),
             valueLabel(std::atan2(span.y, span.x) * 180 / std::numbers::pi));
}

void paintTape(const SandboxCanvas& canvas, const Tape& tape) {
    const QColor& colour = canvas.colours.series[Red];
    const double weight = canvas.weight();
    const QLineF line(canvas.camera.toPixel(tape.from.at), canvas.camera.toPixel(tape.to.at));
    canvas.path({line.p1(), line.p2()}, colour, 2.5 * weight);
    for (const Tape::End& end : {tape.from, tape.to}) {
        const QPointF at = canvas.camera.toPixel(end.at);
        if (!canvas.camera.view().contains(at))
            continue;
        canvas.disc(at, 3 * weight, colour);
        if (end.snapped)
            canvas.ring(at, 7 * weight, colour, 2 * weight);
    }
    const Vec2 span = spanOf(tape);
    if (span == Vec2{})
        return;
    const QRectF view = canvas.camera.view();
    canvas.callouts.avoid(line);
    canvas.callouts.add(
        {view.contains(line.center()) ? line.center()
                                      : (view.contains(line.p2()) ? line.p2() : line.p1()),
         0, tape.reading(),
         QStringLiteral("Δx %1 m, Δy %2 m").arg(valueLabel(span.x), valueLabel(span.y)), colour});
}

} // namespace carom::ui
