#pragma once

#include "core/io/scene_file.h"

#include <QString>

#include <span>

namespace carom::ui {

/// Opens a scene file or, where no such file exists, the preset of that name. Overrides are spelt
/// KEY=VALUE. Throws InputError.
Scene loadScene(const QString& pathOrPreset, std::span<const std::string> overrides = {},
                SceneChecks checks = SceneChecks::All);

/// Atomic. Throws std::runtime_error.
void saveScene(const Scene& scene, const QString& path);

} // namespace carom::ui
