#include "ui/forms/range_slider.h"

#include "ui/text/round_step.h"

#include <QWheelEvent>

namespace carom::ui {
namespace {

constexpr double halfTurn = 180;
constexpr double mostStops = 100;

double lowestOf(const Range& range) {
    return range.angle ? -halfTurn : *range.least;
}

double highestOf(const Range& range) {
    return range.angle ? halfTurn : *range.most;
}

} // namespace

bool RangeSlider::suits(const Range& range) {
    // A whole number's bounds, or a time's, are limits, far from the values that people use.
    constexpr double widest = 1000;
    return range.angle || (range.least && range.most && !range.whole && *range.most <= widest);
}

RangeSlider::RangeSlider(const Range& range)
    : QSlider(Qt::Horizontal), angle_(range.angle),
      stopsPerUnit_(1 / roundSize((highestOf(range) - lowestOf(range)) / mostStops)) {
    setRange(qRound(lowestOf(range) * stopsPerUnit_), qRound(highestOf(range) * stopsPerUnit_));
    setPageStep(angle_ ? 3 : 10);
    setFocusPolicy(Qt::NoFocus);
}

Number RangeSlider::number() const {
    return value() / stopsPerUnit_;
}

void RangeSlider::setNumber(const Number& number) {
    const QSignalBlocker quiet(this);
    const double shown = angle_ ? std::remainder(number.value(), 2 * halfTurn) : number.value();
    setValue(qRound(shown * stopsPerUnit_));
}

void RangeSlider::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace carom::ui
