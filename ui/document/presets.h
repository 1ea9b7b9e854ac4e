#pragma once

#include "core/scene/scene.h"

#include <QString>

#include <vector>

namespace carom::ui {

/// A scene file built into the program.
struct Preset {
    QString name; ///< "pi-blocks"
    QString path; ///< for loadScene
    QString title;
    QString notes; ///< Markdown
    Experiment experiment = Experiment::Blocks;
};

/// Blocks before balls, and within each by title.
const std::vector<Preset>& presets();

} // namespace carom::ui
