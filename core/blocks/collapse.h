#pragma once

#include "core/blocks/course.h"
#include "core/model/engine.h"

#include <string>

/// What the engines that find every collision's time agree on about endless collisions.
namespace carom::blocks {

/// Whether a run that has done the horizon's collisions reaches this goal in the collapsed state.
/// A goal with a count does only if it is a collapse's own Place: one who asks for rows gets them.
bool leadsToCollapse(const Course& course, const Goal& goal, const Slice& slice);

/// Throws InputError for the end of a run whose collisions go on for all time.
void checkHasEnd(const Course& course, const Goal& goal);

std::string collapseExplanation(const Course& course);

} // namespace carom::blocks
