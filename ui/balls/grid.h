#pragma once

#include "ui/balls/sandbox_canvas.h"

namespace carom::ui {

/// In heights of the type: what the grid's numbers take at the box's left and below it.
inline constexpr QSizeF roomForGridNumbers(2.2, 1);

/// m: the side of the grid's squares.
double gridCell(const Camera& camera, double type);

void paintGrid(const SandboxCanvas& canvas);
/// Along the box's left and bottom sides, or the view's where those lie outside it.
void paintGridNumbers(const SandboxCanvas& canvas);

} // namespace carom::ui
