#pragma once

#include "core/scene/scene.h"

#include <QString>
#include <QStringList>

#include <vector>

namespace carom::ui {

/// A scene file built into the program. Its title and notes give nothing hidden away.
struct Preset {
    QString name; ///< "pi-blocks"
    QString path; ///< for loadScene
    QString title;
    QString notes; ///< Markdown
    Experiment experiment = Experiment::Blocks;
};

/// The π blocks, the other blocks, then the balls. Each kind goes by title, with its tutorials
/// last.
const std::vector<Preset>& presets();

/// The presets' names, without reading them.
QStringList presetNames();
QString presetPath(const QString& name);

} // namespace carom::ui
