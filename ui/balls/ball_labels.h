#pragma once

#include "ui/balls/sandbox_canvas.h"

namespace carom::ui {

/// Its own name, or "Ball 3".
QString ballName(const balls::Ball& ball);

/// Names, masses and speeds: of all moving balls while they are few, and otherwise of the selected
/// one and the first of each name.
void labelBalls(const SandboxCanvas& canvas);

} // namespace carom::ui
