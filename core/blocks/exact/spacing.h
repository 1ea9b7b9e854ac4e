#pragma once

#include "core/blocks/exact/solution.h"

/// How close a collision is to its neighbours. Each answer is a number of leading bits that a value
/// shares with its neighbour's, give or take two. Values that are equal, or that share more than
/// `finest` bits, do not count.
namespace carom::blocks {

Bits bitsSharedByTimes(const Impact& impact, Bits finest);

/// Over all the columns of the table.
Bits bitsSharedByRows(const CollisionSequence& sequence, const Impact& impact,
                      const Interval& bigLeftFace, Bits finest);

/// N s
Interval impulseOf(const CollisionSequence& sequence, CollisionKind kind,
                   const Quantities<Interval>& before, Bits precision);

} // namespace carom::blocks
