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
void paintArrows(const SandboxCanvas& canvas, const QColor& colour, double width, Reach reach) {
    const QRectF view = canvas.camera.view();
    QList<QLineF> arrows;
    for (const balls::Ball& ball : canvas.world.balls) {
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

void paintGrid(const SandboxCanvas& canvas) {
    const Camera& camera = canvas.camera;
    const double cell = roundSize(2 * canvas.type / camera.scale());
    const QRectF area = camera.toPixels({}, canvas.world.box.size()) & camera.view();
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
    canvas.captions << "Grid: " + valueLabel(cell) + " m";
}

void paintVelocities(const SandboxCanvas& canvas) {
    paintArrows(canvas, canvas.colours.ink, 1.5,
                [&](const balls::Ball& ball) { return ball.velocity * canvas.arrowSeconds; });
}

void paintMomenta(const SandboxCanvas& canvas) {
    const double secondsPerKilogram = canvas.arrowSeconds / canvas.typicalMass;
    paintArrows(canvas, canvas.colours.series[Red], 3.5, [=](const balls::Ball& ball) {
        return ball.velocity * (ball.mass * secondsPerKilogram);
    });
}

void paintCentreOfMass(const SandboxCanvas& canvas) {
    const balls::World& world = canvas.world;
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

void paintTrails(const SandboxCanvas& canvas) {
    canvas.painter.save();
    canvas.painter.setClipRect(canvas.ballArea(), Qt::IntersectClip);
    canvas.trails.paint(canvas, canvas.world, canvas.ballColours);
    canvas.painter.restore();
    if (canvas.trails.partial())
        canvas.captions << QStringLiteral("Trails of the first %1 balls").arg(Trails::mostBalls);
}

void paintLegend(const SandboxCanvas& canvas) {
    canvas.ballColours.paintLegend(canvas);
}

} // namespace

std::span<const BallOverlay> ballOverlays() {
    using enum BallOverlay::Layer;
    static const std::vector<BallOverlay> table{
        {{"velocity", "Velocity Arrows", Qt::Key_V}, ThinArrows, paintVelocities},
        {{"momentum", "Momentum Arrows", Qt::Key_U}, ThickArrows, paintMomenta},
        {{"trails", "Trails", Qt::Key_T}, Paths, paintTrails},
        {{"centre-of-mass", "Centre of Mass", Qt::Key_C}, Marks, paintCentreOfMass},
        {{"grid", "Grid", Qt::Key_G}, Backdrop, paintGrid},
        {{"colour-speed", "Colour by Speed", Qt::Key_H, false, "colour"},
         Marks,
         paintLegend,
         Colouring::Speed},
        {{"colour-mass", "Colour by Mass", Qt::Key_K, false, "colour"},
         Marks,
         paintLegend,
         Colouring::Mass},
    };
    return table;
}

void paintOverlays(const SandboxCanvas& canvas, const Overlays& shown,
                   std::initializer_list<BallOverlay::Layer> layers) {
    for (const BallOverlay::Layer layer : layers)
        for (const BallOverlay& overlay : ballOverlays())
            if (overlay.layer == layer && shown.has(overlay.key))
                overlay.paint(canvas);
}

Colouring colouringOf(const Overlays& shown) {
    for (const BallOverlay& overlay : ballOverlays())
        if (overlay.colouring && shown.has(overlay.key))
            return *overlay.colouring;
    return Colouring::Group;
}

} // namespace carom::ui
