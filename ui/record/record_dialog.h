#pragma once

#include "ui/pane/overlays.h"

class QWidget;

namespace carom::ui {

class Controller;

/// Asks what to record and where, and records the run from its start, off the GUI thread.
void recordRun(QWidget* parent, Controller& controller, const Overlays& overlays = {});

} // namespace carom::ui
