#pragma once

#include "core/blocks/collision_sequence.h"
#include "core/model/engine.h"
#include "core/model/text.h"

#include <string>

/// What the engines that find every collision's time agree on about endless collisions.
namespace carom::blocks {

/// Whether a run that has done the horizon's collisions reaches this goal in the collapsed state.
/// A goal with a count does only if it is a collapse's own Place: one who asks for rows gets them.
bool leadsToCollapse(const CollisionSequence& sequence, const Goal& goal, const Slice& slice);

/// Throws InputError for the end of a run whose collisions go on for all time.
void checkHasEnd(const CollisionSequence& sequence, const Goal& goal);

Text collapseExplanation(const CollisionSequence& sequence);

} // namespace carom::blocks
