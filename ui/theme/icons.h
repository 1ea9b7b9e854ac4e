#pragma once

#include <QIcon>

namespace carom::ui {

/// resources/icons/NAME.svg, a 24 px line drawing, in the palette's text colour at the time it is
/// painted. It is sharp at any scale.
QIcon themedIcon(const QString& name);

/// The program's own icon, in its own colours.
QIcon programIcon();

} // namespace carom::ui
