#pragma once

#include "core/io/csv.h"
#include "ui/plots/figure.h"

namespace carom::ui {

/// A column for each curve of data, after a column of its x unless the curve before has the same.
/// Error bars follow, as half their length. It finishes the writer.
void writeFigure(const Figure& figure, CsvWriter& csv);

} // namespace carom::ui
