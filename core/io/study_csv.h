#pragma once

#include "core/io/csv.h"
#include "core/run/compare.h"
#include "core/run/sweep.h"

#include <span>

namespace carom {

/// A sweep's columns: the varied keys, the summary's, and `error`, which says why a run failed.
void writeSweepHeader(const Sweep& sweep, CsvWriter& csv);
/// A varied fraction or power is written as a decimal, which other programs can read.
void writeSweepRow(const Sweep& sweep, const SweepRow& row, CsvWriter& csv);

/// The header and the rows: `label`, the summary's columns with the errors, and `error`.
void writeComparison(std::span<const CompareRow> rows, CsvWriter& csv);

} // namespace carom
