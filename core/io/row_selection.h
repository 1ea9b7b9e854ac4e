#pragma once

#include "core/run/run.h"

namespace carom {

/// Which collisions to write, counted from 1.
struct RowSelection {
    Integer first = 1;
    std::optional<Integer> last = std::nullopt;   ///< none: all the rest
    std::optional<Rational> until = std::nullopt; ///< s; balls need it
};

/// Throws InputError if the rows are out of order, or out of the scene's engine's reach.
void checkSelection(const RowSelection& selection, const Scene& scene);

/// Counts the selected rows by going ahead without them, which is far quicker than writing them.
/// Throws InputError when they are endless or past the limit.
std::uint64_t countRows(Run run, const RowSelection& selection, const Monitor& monitor);

[[noreturn]] void refuseEndlessRows();

} // namespace carom
