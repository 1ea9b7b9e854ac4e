#pragma once

#include "core/io/balls_csv.h"
#include "core/io/scene_file.h"
#include "ui/document/file_path.h"

#include <span>

namespace carom::ui {

/// Opens a scene file or, where no such file exists, the preset of that name or presetPath().
/// Overrides are spelt KEY=VALUE. Throws InputError.
Scene loadScene(const FilePath& pathOrPreset, std::span<const std::string> overrides = {},
                SceneChecks checks = SceneChecks::All, const Monitor& monitor = {});

/// As importBalls(), from a file.
BallImport loadBalls(Scene& scene, const FilePath& path);

/// Atomic. Throws std::runtime_error.
void saveScene(const Scene& scene, const FilePath& path, const Monitor& monitor = {});

} // namespace carom::ui
