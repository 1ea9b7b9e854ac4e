#pragma once

#include <QMenu>

namespace carom::ui {

/// View → Language: the system's, and each by its own name. A choice holds from the next start.
QMenu* makeLanguageMenu(QWidget& window);

} // namespace carom::ui
