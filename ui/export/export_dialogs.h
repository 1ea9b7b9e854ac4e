#pragma once

#include "ui/export/picture.h"

class QWidget;

namespace carom::ui {

class Controller;

/// Asks for a file, a size and a dpi, and writes the picture. `name` suggests the file's name.
void savePictureAs(QWidget* parent, const Picture& picture, const QString& name);

/// To the clipboard, on white.
void copyPicture(const Picture& picture);

/// Asks which rows, which dialect and which file, and writes the collisions as CSV.
void exportCollisions(QWidget* parent, Controller& controller);

/// Asks for the times, the format and the file, and writes every ball of the sandbox at each time.
void exportTrajectories(QWidget* parent, Controller& controller);

} // namespace carom::ui
