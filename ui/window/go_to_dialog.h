#pragma once

#include "ui/window/timeline_scale.h"

class QWidget;

namespace carom::ui {

class Controller;

/// Asks for a time, or a collision number of any length, and goes there.
void askWhereToGo(QWidget* parent, Controller& controller, TimelineAxis axis);

} // namespace carom::ui
