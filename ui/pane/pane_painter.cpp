#include "ui/pane/pane_painter.h"

#include "ui/count/count_notes.h"
#include "ui/text/value_text.h"

#include "core/scene/experiment_description.h"
#include <algorithm>

namespace carom::ui {
namespace {

/// Relative to the automatic camera. Closer in, a ball's outline would overflow QPainter.
constexpr double closestZoom = 2'000;
constexpr double furthestZoom = 1e-3;

std::variant<BlocksDrawing, BallsDrawing> stageOf(const Scene& scene, const Frame& frame) {
    if (scene.experiment() == Experiment::Blocks)
        return BlocksDrawing(scene.blocks(), frame);
    return BallsDrawing(scene.balls(), frame);
}

} // namespace

PanePainter::PanePainter(const Scene& scene, const Frame& frame, const Overlays& overlays)
    : experiment_(stageOf(scene, frame)), frame_(frame), overlays_(overlays) {}

void PanePainter::show(const Frame& frame) {
    frame_ = frame;
    if (BallsDrawing* sandbox = balls())
        sandbox->show(frame, overlays_);
    else
        std::get<BlocksDrawing>(experiment_).show(frame);
}

bool PanePainter::fade(double seconds) {
    auto* blocks = std::get_if<BlocksDrawing>(&experiment_);
    return blocks != nullptr && blocks->fade(seconds);
}

Framing PanePainter::automaticFraming(const Sheet& sheet) const {
    if (const BallsDrawing* sandbox = balls())
        return sandbox->framing(sheet, overlays_);
    return std::get<BlocksDrawing>(experiment_).framing();
}

void PanePainter::zoom(double factor, QPointF pixel, const Sheet& sheet) {
    const Framing before = framing(sheet);
    const double zoomed = automaticFraming(sheet).span.x / before.span.x;
    const double allowed = std::clamp(zoomed * factor, furthestZoom, closestZoom) / zoomed;
    const Vec2 pivot = camera(sheet).toWorld(pixel);
    steering_ = Framing{pivot + (before.centre - pivot) / allowed, before.span / allowed};
}

void PanePainter::pan(QPointF pixels, const Sheet& sheet) {
    Framing moved = framing(sheet);
    moved.centre -= Vec2{pixels.x(), -pixels.y()} / camera(sheet).scale();
    steering_ = moved;
}

void PanePainter::paint(const Canvas& canvas) const {
    canvas.painter.save();
    canvas.painter.setClipRect(canvas.camera.view(), Qt::IntersectClip);
    canvas.painter.fillRect(canvas.camera.view(), canvas.colours.background);
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    std::visit([&](const auto& stage) { stage.paint(canvas, overlays_); }, experiment_);
    canvas.painter.restore();
}

void PanePainter::paintWithHeading(QPainter& painter, QSizeF size, const Colours& colours) const {
    const double type = std::clamp(std::min(size.width() / 55, size.height() / 22), 6.0, 26.0);
    const double heading = std::round(3 * type);
    const Canvas canvas{painter, camera({size - QSizeF(0, heading), type}), colours, type};
    painter.save();
    painter.translate(0, heading);
    paint(canvas);
    painter.restore();

    painter.save();
    // Last, since SVG does not clip what the stage drew.
    painter.fillRect(QRectF(0, 0, size.width(), heading), colours.background);
    const bool endless =
        descriptionOf(frame_.experiment()).comesToAnEnd && !frame_.report.collisions;
    const QString count =
        endless ? QStringLiteral("∞") : countLabel(digitsOf(frame_.place.collisions, 10));
    const double line = 0.85 * heading;
    const Qt::Alignment left = Qt::AlignLeft | Qt::AlignBottom;
    canvas.text({type, line + 0.2 * type}, left, count, colours.ink, 1.8, true);
    canvas.text({1.5 * type + canvas.widthOf(count, 1.8, true), line}, left,
                count == "1" ? "collision" : "collisions", colours.muted);
    canvas.text({size.width() - type, line}, Qt::AlignRight | Qt::AlignBottom,
                "t = " + valueLabel(frame_.place.time) + " s", colours.muted);
    painter.restore();
}

} // namespace carom::ui
