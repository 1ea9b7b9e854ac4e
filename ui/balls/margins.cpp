#include "ui/balls/margins.h"

#include "ui/balls/force_dials.h"
#include "ui/text/round_step.h"
#include "ui/text/value_text.h"

namespace carom::ui {
namespace {

/// In heights of the type.
constexpr double coordinatesWidth = 12;
constexpr double captionPitch = 1.6;

QRectF footerOf(const Canvas& canvas) {
    QRectF footer = canvas.camera.view();
    footer.setTop(footer.bottom() - footerHeight * canvas.type);
    return footer;
}

QStringList wrappedCaption(const Canvas& canvas, const QString& text, double width) {
    constexpr qsizetype longest = 200; // characters: a held run may be named by a whole title
    const QString shown = text.size() > longest ? text.left(longest) + "…" : text;
    QStringList lines;
    for (const QString& word : shown.simplified().split(' '))
        if (!lines.isEmpty() && canvas.captionWidth(lines.last() + ' ' + word) <= width)
            lines.last() += ' ' + word;
        else
            lines << word;
    return lines;
}

/// Returns where it ends.
double paintScaleBar(const Canvas& canvas, QPointF start) {
    const double metres = roundSize(2.4 * canvas.type / canvas.camera.scale());
    const QPointF end = start + QPointF(metres * canvas.camera.scale(), 0);
    const QPointF tick(0, 0.3 * canvas.type);
    for (const QLineF& line :
         {QLineF(start, end), QLineF(start - tick, start + tick), QLineF(end - tick, end + tick)})
        canvas.line(line.p1(), line.p2(), canvas.colours.ink, 1.5 * canvas.weight());
    const QString label = valueLabel(metres) + " m";
    const QPointF beside = end + QPointF(0.5 * canvas.type, 0);
    canvas.text(beside, Qt::AlignLeft | Qt::AlignVCenter, label, canvas.colours.ink);
    return beside.x() + canvas.widthOf(label);
}

} // namespace

void paintMargins(const SandboxCanvas& canvas) {
    const double type = canvas.type;
    const QRectF footer = footerOf(canvas);
    canvas.painter.fillRect(footer, faded(canvas.colours.background, 0.88));
    canvas.callouts.forbid(footer);
    double left = paintScaleBar(canvas, {type, footer.center().y()}) + type;

    QPointF corner(0.4 * type, 0.4 * type);
    const double clearOfDials =
        footer.width() - (roomForForces(canvas.world.conditions.forces).width() + 0.4) * type;
    const auto stack = [&](const QString& text, double indent) {
        for (const QString& line : wrappedCaption(canvas, text, clearOfDials - indent)) {
            const QRectF area = canvas.caption(corner + QPointF(indent, 0), line);
            canvas.callouts.forbid(area.adjusted(-indent, 0, 0, 0));
            corner.ry() += captionPitch * type;
        }
    };
    if (!canvas.hint.isEmpty())
        stack(canvas.hint, 0);
    for (const HeldTracks& held : canvas.tracks.held) {
        const double y = corner.y() + 0.75 * type;
        stack(held.name, 2.4 * type);
        canvas.line({corner.x() + 0.3 * type, y}, {corner.x() + 2.3 * type, y},
                    canvas.colours.series[held.colour], 2 * canvas.weight(), Qt::DashLine);
    }
    for (const QString& caption : std::as_const(canvas.captions)) {
        if (left + canvas.captionWidth(caption) > footer.right() - coordinatesWidth * type)
            stack(caption, 0);
        else
            left = canvas.caption({left, footer.center().y() - 0.75 * type}, caption).right();
    }
}

void paintCoordinates(const Canvas& canvas, QPointF pointer) {
    const Vec2 at = canvas.camera.toWorld(pointer);
    const double pixel = 1 / canvas.camera.scale();
    const QString line =
        QStringLiteral("x %1 m, y %2 m").arg(lengthLabel(at.x, pixel), lengthLabel(at.y, pixel));
    const QRectF footer = footerOf(canvas);
    const double room = (coordinatesWidth - 0.5) * canvas.type;
    canvas.text({footer.right() - 0.5 * canvas.type, footer.center().y()},
                Qt::AlignRight | Qt::AlignVCenter, line, canvas.colours.ink,
                std::min(1.0, room / canvas.widthOf(line)));
}

} // namespace carom::ui
