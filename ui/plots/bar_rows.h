#pragma once

#include "ui/plots/thinning.h"

#include <QFont>

class QPainter;

namespace carom::ui {

/// The width that the names on an upright axis take.
double widthOfNames(const Axis& axis, const QFont& font);

/// Paints a curve of Rows: each bar, its name left of the plot, and its value at its end.
void paintRows(QPainter& painter, const Curve& curve, const Axis& x, const Axis& y,
               const PlotCanvas& canvas, QFont font, const Colours& colours);

} // namespace carom::ui
