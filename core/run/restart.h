#pragma once

#include "core/model/text.h"
#include "core/run/script.h"

namespace carom {

/// A run's start with all that was built on the way, and none of the motion.
///
/// Walls and pegs stand where they were left. Balls have their last mass and size, and start as
/// they first did, or as they were when added. What was erased stays away.
struct Restart {
    Scene scene;
    /// What the scene lacks, as phrases: "the moves and throws of ball 3".
    std::vector<Text> notKept = {};
};

/// With the forces and restitution that were set last.
Restart restartOf(const Script& script);

/// The same building, done on `changed`: the script's scene with other values, which prevail.
/// Throws InputError if `changed` is not valid.
Restart restartOf(const Script& script, const Scene& changed);

} // namespace carom
