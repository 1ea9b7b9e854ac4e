#pragma once

#include "ui/balls/sandbox_canvas.h"

namespace carom::ui {

/// Every ball and peg in view, with its images across wrapped edges.
void paintBalls(const SandboxCanvas& canvas);

} // namespace carom::ui
