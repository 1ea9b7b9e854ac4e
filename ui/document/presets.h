#pragma once

#include "core/scene/scene.h"

#include <QString>
#include <QStringList>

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

/// The presets' names, without reading them.
QStringList presetNames();
QString presetPath(const QString& name);

} // namespace carom::ui
