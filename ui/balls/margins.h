#pragma once

#include "ui/balls/sandbox_canvas.h"

namespace carom::ui {

/// In heights of the type: the band under the box, for the scale, the captions and the pointer.
inline constexpr double footerHeight = 1.9;

/// The scale bar and the captions. Those that find no room in the footer go to the top left, under
/// the key to the held runs.
void paintMargins(const SandboxCanvas& canvas);

/// At the footer's right end.
void paintCoordinates(const Canvas& canvas, QPointF pointer);

} // namespace carom::ui
