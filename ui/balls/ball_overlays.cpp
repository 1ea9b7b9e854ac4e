#include "ui/balls/ball_overlays.h"

#include "core/balls/geometry.h"
#include "ui/balls/ball_labels.h"
#include "ui/balls/force_diagram.h"
#include "ui/balls/grid.h"
#include "ui/balls/margins.h"
#include "ui/balls/track_overlays.h"
#include "ui/text/language.h"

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
    for (const QLineF& arrow : arrows) {
        canvas.arrow(arrow.p1(), arrow.p2(), colour, width * canvas.weight());
        canvas.callouts.avoid(arrow);
    }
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
        canvas.captions << QObject::tr("Trails of the first %1 balls").arg(Trails::mostBalls);
}

void paintLegend(const SandboxCanvas& canvas) {
    const QPointF corner =
        canvas.camera.view().bottomRight() - QPointF(0, footerHeight * canvas.type);
    canvas.callouts.forbid(canvas.ballColours.paintLegend(canvas, corner));
}

} // namespace

std::span<const BallOverlay> ballOverlays() {
    using enum BallOverlay::Layer;
    constexpr bool tracked = true;
    static const std::vector<BallOverlay> table{
        {{"labels", phrase("Names, Masses and Speeds"), Qt::Key_L}, {{Marks, labelBalls}}},
        {{"velocity", phrase("Velocity Arrows"), Qt::Key_V}, {{ThinArrows, paintVelocities}}},
        {{"momentum", phrase("Momentum Arrows"), Qt::Key_U, false, {}, !tracked, "kg"},
         {{ThickArrows, paintMomenta}}},
        {{"forces", phrase("Forces on a Ball"), Qt::Key_D, false, {}, !tracked, "N"},
         {{ThickArrows, paintForceDiagram}}},
        {{"trails", phrase("Trails"), Qt::Key_T}, {{Paths, paintTrails}}},
        {{"strobe", phrase("Strobe"), Qt::Key_O, false, {}, tracked}, {{Paths, paintStrobe}}},
        {{"marks", phrase("Peaks and Landings"), Qt::Key_X, false, {}, tracked},
         {{Paths, paintFollowedPath}, {Marks, paintMarks}}},
        {{"centre-of-mass", phrase("Centre of Mass"), Qt::Key_C}, {{Marks, paintCentreOfMass}}},
        {{"grid", phrase("Grid"), Qt::Key_G}, {{Backdrop, paintGrid}, {Numbers, paintGridNumbers}}},
        {{"gauges", phrase("Thermometer and Pressure Gauge"), Qt::Key_Q, false, {}, !tracked, "J"},
         {{Numbers, [](const SandboxCanvas& canvas) { canvas.gauges.paint(canvas); }}}},
        {{"colour-speed", phrase("Colour by Speed"), Qt::Key_H, false, "colour", !tracked, "m/s"},
         {{Marks, paintLegend}},
         Colouring::Speed},
        {{"colour-mass", phrase("Colour by Mass"), Qt::Key_K, false, "colour", !tracked, "kg"},
         {{Marks, paintLegend}},
         Colouring::Mass},
    };
    return table;
}

void paintOverlays(const SandboxCanvas& canvas, const Overlays& shown,
                   std::initializer_list<BallOverlay::Layer> layers) {
    for (const BallOverlay::Layer layer : layers)
        for (const BallOverlay& overlay : ballOverlays())
            for (const BallOverlay::Part& part : overlay.parts)
                if (part.layer == layer && shown.has(overlay.key))
                    part.paint(canvas);
}

Colouring colouringOf(const Overlays& shown) {
    for (const BallOverlay& overlay : ballOverlays())
        if (overlay.colouring && shown.has(overlay.key))
            return *overlay.colouring;
    return Colouring::Group;
}

} // namespace carom::ui
