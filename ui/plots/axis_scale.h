#pragma once

#include "core/model/number.h"
#include "ui/plots/figure.h"

namespace carom::ui {

struct Tick {
    double at = 0; ///< in the axis's coordinates
    QString label;

    bool operator==(const Tick&) const = default;
};

/// What is written along an axis, in plain text.
struct Ruler {
    QString title; ///< with the unit, and with what was taken off the labels to keep them short
    std::vector<Tick> ticks;

    bool operator==(const Ruler&) const = default;
};

/// Round values within the span, whose labels are right at any magnitude. There are `most` at the
/// most, unless that would leave only one.
Ruler makeRuler(const Axis& axis, Span span, int most);

/// Of its magnitude, however far that is outside a double's range.
double log10Of(const Number& number);

/// Whether doubles can tell the span's ticks and pixels apart.
bool isDrawable(Span span);

/// The figure's curves with a margin. A viewport `shown` before is kept for as long as it serves,
/// and then grows by more than it must, so that live axes hold still.
Viewport fitViewport(const Figure& figure, const std::optional<Viewport>& shown = std::nullopt);

/// A coordinate's true value with its unit, to that many significant digits.
QString valueWithUnit(const Axis& axis, double coordinate, int digits);

} // namespace carom::ui
