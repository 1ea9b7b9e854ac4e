#pragma once

#include "core/io/csv.h"
#include "core/measure/findings.h"

namespace carom {

/// The header and the rows.
void writeTable(const measure::Table& table, CsvWriter& csv);

} // namespace carom
