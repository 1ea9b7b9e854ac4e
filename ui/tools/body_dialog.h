#pragma once

#include "ui/tools/picking.h"

class QWidget;

namespace carom::ui {

class Controller;

/// Asks for the exact values of a ball, peg or wall. A playing run waits meanwhile.
void editBody(QWidget* parent, Controller& controller, const Pick& body);

} // namespace carom::ui
