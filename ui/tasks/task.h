#pragma once

#include "core/io/sink.h"
#include "core/model/monitor.h"

#include <QString>

class QProgressBar;
class QWidget;

namespace carom::ui {

/// How long news stays in the status bar.
inline constexpr int newsMilliseconds = 10'000;

/// Runs `work` off the GUI thread, with a progress dialog that can cancel it, and returns at once.
/// If it throws, a message box gives the cause; if it returns, `done` is called on the GUI thread.
/// It outlives a dialog that starts it. Destroying the main window cancels the work and waits for
/// it, so no half-written file is left.
void startTask(QWidget* parent, const QString& title, std::function<void(const Monitor&)> work,
               std::function<void()> done = nullptr);

/// A task that writes one file, whole or not at all.
void startWriting(QWidget* parent, const QString& path,
                  std::function<void(Sink&, const Monitor&)> write,
                  std::function<void()> done = nullptr);

/// Asks the user if one of the window's tasks is still running.
bool mayCancelTasks(QWidget& window);

/// Shows a message box of plain text, and returns at once.
void showWarning(QWidget* parent, const QString& title, const QString& text);

/// A negative fraction is unknown, and makes the bar a busy indicator.
void showProgress(QProgressBar& bar, double fraction);

} // namespace carom::ui
