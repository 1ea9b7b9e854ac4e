#include "ui/tools/stroke.h"
#include "core/balls/geometry.h"
#include "ui/worker/controller.h"

namespace carom::ui {

Stroke::Stroke(const Press& press)
    : controller_(press.controller), press_(press.pointer), now_(press.pointer),
      gesture_(controller_.document().newGesture()) {}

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

void Stroke::edit(const balls::Edit& change, const QString& text) {
    controller_.edit(change, text, gesture_);
}

const balls::World& Stroke::world() const {
    return controller_.view()->frame.balls();
}

bool Stroke::playing() const {
    return controller_.activity() == Controller::Activity::Playing;
}

Vec2 SpanStroke::inBox(Vec2 point) const {
    const balls::Box& box = world().box;
    return box.edges == balls::Edges::Open ? point : balls::clampedInto(point, {}, box.size());
}

} // namespace carom::ui
