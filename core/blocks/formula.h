#pragma once

#include "core/blocks/collision_sequence.h"

#include <string>

/// Closed formulas, for predictions and limits. No count that an engine reports comes from here.
namespace carom::blocks {

/// The count of elastic collisions by the wedge's angle: ceil(π/θ) − 1 for the usual start.
/// The track has a wall.
Integer elasticCount(const CollisionSequence& sequence);

/// The count at any restitution, to within a few collisions or a double's rounding. Quick.
/// Infinite when endless or past a double's range.
double roughCount(const CollisionSequence& sequence);

/// log10 of the count, at any size. The blocks collide, and each cycle turns them by a small angle.
double logOfCount(const CollisionSequence& sequence);

/// The first `count` digits of π in that base, cut off and not rounded.
std::string leadingDigitsOfPi(std::size_t count, int base);

} // namespace carom::blocks
