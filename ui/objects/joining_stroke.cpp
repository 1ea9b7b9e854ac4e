#include "ui/objects/joining_stroke.h"

namespace carom::ui {
namespace {

/// Pixels from which an end jumps to another, or can be picked up.
constexpr double endReach = 8;

} // namespace

JoiningStroke::JoiningStroke(const Press& press, const std::optional<ObjectRef>& own)
    : SpanStroke(press), ends_(objectEnds(world())) {
    std::erase_if(ends_, [&](const ObjectEnd& end) { return end.object == own; });
}

std::optional<ObjectEnd> JoiningStroke::endNear(Vec2 point) const {
    std::optional<ObjectEnd> nearest;
    double reach = endReach * now_.pixel;
    for (const ObjectEnd& end : ends_)
        if (const double distance = length(end.at - point); distance <= reach) {
            reach = distance;
            nearest = end;
        }
    return nearest;
}

Vec2 JoiningStroke::placed(Vec2 point) const {
    const std::optional<ObjectEnd> end = endNear(point);
    return end ? end->at : snapped(point);
}

bool JoiningStroke::pressed(Vec2 handle) const {
    return length(handle - press_.at) < endReach * press_.pixel;
}

void JoiningStroke::paintJoints(const Canvas& canvas, std::initializer_list<Vec2> points) const {
    for (const Vec2 point : points)
        if (const auto end = endNear(point); end && length(end->at - point) < 0.01 * now_.pixel)
            canvas.ring(canvas.camera.toPixel(point), endReach + 1, canvas.colours.accent(), 2);
}

void paintHandle(const Canvas& canvas, Vec2 point, bool solid) {
    const QPointF at = canvas.camera.toPixel(point);
    canvas.disc(at, 5, solid ? canvas.colours.accent() : canvas.colours.background);
    canvas.ring(at, 5, canvas.colours.accent(), 2);
}

} // namespace carom::ui
