#include "ui/tools/stroke.h"
#include "core/balls/geometry.h"
#include "ui/text/value_text.h"
#include "ui/worker/controller.h"

namespace carom::ui {

Stroke::Stroke(const Press& press)
    : controller_(press.controller), press_(press.pointer), now_(press.pointer),
      gesture_(controller_.document().newGesture()), snaps_(press.values.snap) {}

void Stroke::move(const Pointer& pointer) {
    dragged_ = dragged_ || length(pointer.at - press_.at) > clickSlack * pointer.pixel;
    unsent_ = dragged_ && (unsent_ || pointer.at != now_.at);
    now_ = pointer;
}

void Stroke::tick() {
    if (std::exchange(unsent_, false))
        follow();
}

void Stroke::release() {
    if (dragged_)
        finish();
}

Vec2 Stroke::snapped(Vec2 point) const {
    if (!snaps_)
        return point;
    const double cell = now_.gridCell;
    // Dividing gives 0.6 where multiplying by 0.2 would not.
    const auto onLine = [cell](double value) {
        const double cells = std::round(value / cell);
        return cell < 1 ? cells / std::round(1 / cell) : cells * cell;
    };
    return {onLine(point.x), onLine(point.y)};
}

void Stroke::paintReading(const Canvas& canvas, const QString& reading) const {
    const QSizeF size(canvas.widthOf(reading, 1, true) + canvas.type, 1.7 * canvas.type);
    const QRectF view = canvas.camera.view();
    const QPointF wanted = canvas.camera.toPixel(now_.at) + QPointF(12, -12 - size.height());
    const QRectF plate({std::max(0.0, std::min(wanted.x(), view.right() - size.width())),
                        std::max(0.0, std::min(wanted.y(), view.bottom() - size.height()))},
                       size);
    canvas.plate(plate);
    canvas.text(plate.center(), Qt::AlignCenter, reading, canvas.colours.ink, 1, true);
}

void Stroke::edit(const balls::Edit& change, const QString& text) {
    controller_.edit(change, text, gesture_);
}

const balls::World& Stroke::world() const {
    return controller_.view()->frame.balls();
}

bool Stroke::playing() const {
    return controller_.activity() == Controller::Activity::Playing;
}

QString polarLabel(Vec2 vector, const QString& unit) {
    const double tenths = std::round(10 * Polar::of(vector).degrees.value());
    return QObject::tr("%1 %2 at %3°")
        .arg(valueLabel(length(vector), 3), unit, valueLabel(tenths / 10));
}

Vec2 SpanStroke::inBox(Vec2 point) const {
    const balls::Box& box = world().box;
    return box.edges == balls::Edges::Open ? point : balls::clampedInto(point, {}, box.size());
}

} // namespace carom::ui
