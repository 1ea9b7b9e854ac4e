#pragma once

#include <QColor>
#include <QPalette>

namespace carom::ui {

enum class Theme { System, Light, Dark };

/// Sets the whole program's style and palette. System is light or dark, as the desktop is now.
void applyTheme(Theme theme);

/// Applies the theme, and remembers it as the user's choice.
void chooseTheme(Theme theme);
Theme chosenTheme();

/// For the mark on a bad value, and its reason. Second-rank text is QPalette::PlaceholderText.
QColor errorColour(const QPalette& palette);

} // namespace carom::ui
