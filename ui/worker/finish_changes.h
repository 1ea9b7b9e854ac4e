#pragma once

class QWidget;

namespace carom::ui {

class Controller;

/// For a command that needs the document as the user has asked for it to be. While a large scene is
/// still being changed or saved, it waits behind a progress dialog. False if the user cancels that
/// work, and then the command should not go on.
[[nodiscard]] bool finishChanges(QWidget* parent, Controller& controller);

} // namespace carom::ui
