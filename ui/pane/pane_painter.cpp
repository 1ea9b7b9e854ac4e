#include "ui/pane/pane_painter.h"

#include "ui/count/count_notes.h"
#include "ui/editor/experiment_editor.h"
#include "ui/text/value_text.h"

#include <algorithm>

namespace carom::ui {
namespace {

/// Relative to the automatic camera. Closer in, a ball's outline would overflow QPainter.
constexpr double closestZoom = 2'000;
constexpr double furthestZoom = 1e-3;

} // namespace

PanePainter::PanePainter(const Scene& scene, const Frame& frame, Overlays overlays)
    : drawing_(editorOf(scene.experiment()).makeDrawing(scene, frame)), frame_(frame),
      overlays_(std::move(overlays)) {}

PanePainter::PanePainter(const PanePainter& other)
    : drawing_(other.drawing_->clone()), frame_(other.frame_), overlays_(other.overlays_),
      steering_(other.steering_) {}

void PanePainter::show(const Frame& frame) {
    frame_ = frame;
    drawing_->show(frame_, overlays_);
}

void PanePainter::setOverlays(const Overlays& overlays) {
    overlays_ = overlays;
    drawing_->show(frame_, overlays_); // a trail starts where its ball is
}

void PanePainter::zoom(double factor, QPointF pixel, const Sheet& sheet) {
    const Framing before = framing(sheet);
    const double zoomed = drawing_->framing(sheet, overlays_).span.x / before.span.x;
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
    drawing_->paint(canvas, overlays_);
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
    // Last, since SVG does not clip the drawing.
    painter.fillRect(QRectF(0, 0, size.width(), heading), colours.background);
    const bool endless =
        descriptionOf(frame_.experiment()).comesToAnEnd && !frame_.report.collisions;
    const QString count =
        endless ? QStringLiteral("∞") : countLabel(digitsOf(frame_.place.collisions, 10));
    const double line = 0.85 * heading;
    const Qt::Alignment left = Qt::AlignLeft | Qt::AlignBottom;
    canvas.text({type, line + 0.2 * type}, left, count, colours.ink, 1.8, true);
    canvas.text({1.5 * type + canvas.widthOf(count, 1.8, true), line}, left,
                count == "1" ? QObject::tr("collision", "under the count 1")
                             : QObject::tr("collisions", "under the count"),
                colours.muted);
    canvas.text({size.width() - type, line}, Qt::AlignRight | Qt::AlignBottom,
                "t = " + valueLabel(frame_.place.time) + " s", colours.muted);
    painter.restore();
}

} // namespace carom::ui
