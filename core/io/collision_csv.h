#pragma once

#include "core/io/csv.h"
#include "core/io/row_selection.h"

namespace carom {

/// The header row: "n", "time", "kind", ...
std::vector<std::string_view> collisionColumns(Experiment experiment);

/// One row's cells, as the standard dialect spells them.
std::vector<std::string> collisionCells(const CollisionRow& row);

/// Streams the header and the rows, and returns how many rows there were. Throws InputError, as
/// early as it can be known, when they are endless or past the limit.
std::uint64_t writeCollisions(Run& run, const RowSelection& selection, CsvWriter& csv,
                              const Monitor& monitor = {});

} // namespace carom
