#pragma once

#include "ui/balls/sandbox_canvas.h"

namespace carom::ui {

/// Its own name, or "Ball 3".
QString ballName(const balls::Ball& ball, const PresetWords& words);

/// Names, masses and speeds: of all moving balls while they are few, and otherwise of the selected
/// one and the first of each name.
void labelBalls(const SandboxCanvas& canvas);

/// "2 kg, 3 m/s", with a question mark for what is hidden; or "fixed".
QString massAndSpeed(const SandboxCanvas& canvas, const balls::Ball& ball);

} // namespace carom::ui
