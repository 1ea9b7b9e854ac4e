#pragma once

#include "ui/plots/figure_options.h"

class QWidget;

namespace carom::ui {

/// Asks for a plot's title, scales and limits. None if the user cancels.
std::optional<FigureOptions> askFigureOptions(QWidget* parent, const FigureOptions& present);

} // namespace carom::ui
