#pragma once

#include "core/io/csv.h"
#include "core/model/frame.h"

namespace carom {

/// The header, and one row for each body of the frame.
void writeState(const Frame& frame, CsvWriter& csv);

} // namespace carom
