#pragma once

#include "core/model/monitor.h"

#include <QString>

class QWidget;

namespace carom::ui {

/// Runs `work` off the GUI thread, with a progress dialog that can cancel it, and returns at once.
/// If it throws, a message box gives the cause; if it returns, `done` is called on the GUI thread.
/// Destroying `parent` cancels the work and waits for it, so no half-written file is left.
void startTask(QWidget* parent, const QString& title, std::function<void(const Monitor&)> work,
               std::function<void()> done = nullptr);

} // namespace carom::ui
