#pragma once

#include "ui/editor/experiment_editor.h"

/// The names in a scene's `[view]`, as this program understands them.
namespace carom::ui {

/// Those that the experiment has, as many as the window has room for.
QStringList lessonPlots(const Scene& scene);

/// What the scene panel shows of a scene that names no controls.
std::vector<Control> usualControls(const Scene& scene);
std::vector<Control> controlsOf(const Scene& scene);
/// "Restitution", "Ball 3 mass", or for a ball that is named cue, "Cue mass".
QString controlLabel(const Scene& scene, const Address& address);

/// A sentence for each name that is left out, with the nearest known one.
QStringList lessonWarnings(const Scene& scene);

} // namespace carom::ui
