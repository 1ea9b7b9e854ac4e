#pragma once

#include "core/io/csv.h"
#include "core/run/run.h"

namespace carom {

/// Which collisions to write, counted from 1.
struct RowSelection {
    Integer first = 1;
    std::optional<Integer> last = std::nullopt;   ///< none: all the rest
    std::optional<Rational> until = std::nullopt; ///< s; balls need it
};

/// The header row: "n", "time", "kind", ...
std::vector<std::string_view> collisionColumns(Experiment experiment);

/// One row's cells, as the standard dialect spells them.
std::vector<std::string> collisionCells(const CollisionRow& row);

/// Streams the header and the rows, and returns how many rows there were. Throws InputError, as
/// early as it can be known, when they are endless or past the limit.
std::uint64_t writeCollisions(Run& run, const RowSelection& selection, CsvWriter& csv,
                              const Monitor& monitor = {});

} // namespace carom
