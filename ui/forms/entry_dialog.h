#pragma once

#include "core/scene/scene.h"

#include <QString>

#include <string_view>

class QWidget;

namespace carom::ui {

/// Asks for the values of one entry of a list section ("ball", "wall", "fill"), checking each
/// alone. True if the user accepted; otherwise `scene` is as it was.
bool editEntry(QWidget* parent, Scene& scene, std::string_view section, std::size_t index,
               const QString& title);

} // namespace carom::ui
