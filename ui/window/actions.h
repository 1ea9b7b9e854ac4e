#pragma once

#include <QAction>
#include <QKeySequence>

#include <functional>

class QToolButton;

namespace carom::ui {

struct ActionSpec {
    const char* name; ///< the objectName
    QString text;
    QKeySequence keys = {};
    const char* icon = nullptr; ///< for themedIcon
};

/// Has the field that is being typed in take effect. A shortcut, a menu or a flat button leaves the
/// focus in it, so it would not by itself.
void commitTyping(const QWidget& window);

/// An action of the whole window, so its keys work while the menus are hidden. It runs on the scene
/// as typed so far.
QAction* addCommand(QWidget& window, const ActionSpec& spec, std::function<void()> run);
/// The same, for something that is on or off.
QAction* addSwitch(QWidget& window, const ActionSpec& spec, bool on, std::function<void(bool)> set);

/// A flat button that leaves the keyboard's focus where it is.
QToolButton* actionButton(QAction* action);

} // namespace carom::ui
