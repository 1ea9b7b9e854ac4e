#include "ui/balls/ball_overlays.h"

#include "core/balls/geometry.h"
#include "ui/text/round_step.h"
#include "ui/text/value_text.h"

#include <algorithm>

namespace carom::ui {
namespace {

/// More arrows than this in view are plain thin lines, which are much quicker to draw.
constexpr qsizetype mostArrowheads = 400;

template <class Reach>
void paintArrows(const Canvas& canvas, const balls::World& world, const QColor& colour,
                 double width, Reach reach) {
    const QRectF view = canvas.camera.view();
    QList<QLineF> arrows;
    for (const balls::Ball& ball : world.balls) {
        const QPointF tail = canvas.camera.toPixel(ball.position);
        if (ball.fixed || !view.contains(tail))
            continue;
        const QPointF offset = canvas.camera.toPixelOffset(reach(ball));
        if (std::isfinite(offset.manhattanLength()))
            arrows.append({tail, tail + offset});
    }
    if (arrows.size() > mostArrowheads) {
        canvas.painter.setPen(QPen(colour, 0));
        canvas.painter.drawLines(arrows);
        return;
    }
    for (const QLineF& arrow : arrows)
        canvas.arrow(arrow.p1(), arrow.p2(), colour, width);
}

/// In heights of the type.
constexpr double dialPitch = 3.2;

void paintDial(const Canvas& canvas, int row, const QString& name, Vec2 value,
               const QString& unit) {
    const double type = canvas.type;
    const double size = length(value);
    const QString amount = size > 0 ? valueLabel(size, 3) + unit : QStringLiteral("off");
    const double width =
        std::max(canvas.widthOf(amount, 0.9), canvas.widthOf(name, 0.9, true)) + 3.8 * type;
    const QRectF area(canvas.camera.view().right() - width - 0.4 * type,
                      (0.4 + dialPitch * row) * type, width, 3 * type);
    canvas.plate(area);
    const QPointF centre(area.right() - 1.5 * type, area.center().y());
    canvas.ring(centre, 1.15 * type, faded(canvas.colours.solid, 0.6), 1);
    if (size > 0) {
        const QPointF half = QPointF(value.x, -value.y) / size * 0.8 * type;
        canvas.arrow(centre - half, centre + half, canvas.colours.ink);
    } else {
        canvas.disc(centre, 2, canvas.colours.solid);
    }
    const QPointF beside = centre - QPointF(1.7 * type, 0);
    canvas.text(beside, Qt::AlignRight | Qt::AlignBottom, name, canvas.colours.ink, 0.9, true);
    canvas.text(beside, Qt::AlignRight | Qt::AlignTop, amount, canvas.colours.muted, 0.9);
}

} // namespace

QString paintGrid(const Canvas& canvas, const balls::World& world) {
    const Camera& camera = canvas.camera;
    const double cell = roundSize(2 * canvas.type / camera.scale());
    const QRectF area = camera.toPixels({}, world.box.size()) & camera.view();
    const Vec2 corner = camera.toWorld(area.bottomLeft());
    const QPointF first =
        camera.toPixel(Vec2{std::ceil(corner.x / cell), std::ceil(corner.y / cell)} * cell);
    const double pitch = cell * camera.scale();
    for (int column = 0; first.x() + column * pitch < area.right(); ++column) {
        const double x = first.x() + column * pitch;
        canvas.line({x, area.top()}, {x, area.bottom()}, canvas.colours.grid);
    }
    for (int row = 0; first.y() - row * pitch > area.top(); ++row) {
        const double y = first.y() - row * pitch;
        canvas.line({area.left(), y}, {area.right(), y}, canvas.colours.grid);
    }
    return "Grid: " + valueLabel(cell) + " m";
}

void paintVelocities(const Canvas& canvas, const balls::World& world, double seconds) {
    paintArrows(canvas, world, canvas.colours.ink, 1.5,
                [seconds](const balls::Ball& ball) { return ball.velocity * seconds; });
}

void paintMomenta(const Canvas& canvas, const balls::World& world, double secondsPerKilogram) {
    paintArrows(canvas, world, canvas.colours.series[Red], 3.5, [=](const balls::Ball& ball) {
        return ball.velocity * (ball.mass * secondsPerKilogram);
    });
}

void paintCentreOfMass(const Canvas& canvas, const balls::World& world) {
    // Unwrapped, so that it moves steadily when a ball crosses an edge.
    Vec2 moment = world.ledger.wrappedMoment;
    double mass = 0;
    for (const balls::Ball& ball : world.balls)
        if (!ball.fixed) {
            moment += ball.position * ball.mass;
            mass += ball.mass;
        }
    if (mass == 0)
        return;
    Vec2 centre = moment / mass;
    if (world.box.edges == balls::Edges::Wrap)
        centre = balls::wrappedInto(centre, world.box.size());
    const QPointF at = canvas.camera.toPixel(centre);
    if (!canvas.camera.view().contains(at))
        return;
    const double radius = 0.6 * canvas.type;
    const QRectF mark(at - QPointF(radius, radius), at + QPointF(radius, radius));
    constexpr int quarter = 90 * 16;
    canvas.disc(at, radius, canvas.colours.background);
    canvas.painter.setBrush(canvas.colours.ink);
    canvas.painter.drawPie(mark, 0, quarter);
    canvas.painter.drawPie(mark, 2 * quarter, quarter);
    canvas.ring(at, radius, canvas.colours.ink);
}

QSizeF roomForForces(const balls::Forces& forces) {
    constexpr double dialWidth = 9.5; // with a reading as long as "0.00123 m/s²"
    return {dialWidth, dialPitch * (forces.wind.value() != Vec2{} ? 2 : 1)};
}

void paintForces(const Canvas& canvas, const balls::Forces& forces) {
    paintDial(canvas, 0, "Gravity", forces.gravity.value(), " m/s²");
    if (forces.wind.value() != Vec2{})
        paintDial(canvas, 1, "Wind", forces.wind.value(), " m/s");
}

} // namespace carom::ui
