#pragma once

#include "core/run/restart.h"

/// Between what a user changes during a run and what a scene's `[[change]]` tables do.
namespace carom {

/// The script's scene, with a table for each value that the log changed, so that it repeats the run
/// by itself. Throws InputError if that scene is not valid.
Restart withLogScheduled(const Script& script);

/// The script's scene with the conditions that the user set last, and none that the schedule set.
Scene withConditionsAsSet(const Script& script);

/// `shown` has the conditions in force at `time`, perhaps with some changed. Those that the
/// schedule has set go back to what they were, since a restart will set them again.
Scene withoutScheduled(Scene shown, const Script& script, double time);

} // namespace carom
