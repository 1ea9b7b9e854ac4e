#pragma once

#include "core/run/summary.h"

namespace carom {

/// The scene with the most accurate engine there is for it, to be run to `goal`: `exact` for
/// blocks; for balls `auto`, with a finer step for when it needs one.
Scene referenceScene(Scene scene, const Goal& goal);

/// Where the reference must be to judge a run that was sent to `goal` and ended at `end`.
Goal referenceGoal(const Goal& goal, const Frame& end);

/// How far `end` is from the reference's frame. The run time is left at 0.
Errors errorsBetween(const Frame& end, const Frame& reference);

} // namespace carom
