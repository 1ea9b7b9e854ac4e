#pragma once

#include "ui/balls/sandbox_canvas.h"

namespace carom::ui {

/// The followed ball's free-body diagram: each force where it acts, all to one scale.
void paintForceDiagram(const SandboxCanvas& canvas);

} // namespace carom::ui
