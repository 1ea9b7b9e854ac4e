#pragma once

#include "core/run/run.h"

namespace carom {

/// How playback turns the viewer's seconds into places of a run. It never changes a result.
struct Pace {
    double speed = 1; ///< simulated seconds for each second watched
    /// Blocks: slow down where collisions crowd, so that they pass at a steady rate.
    bool followAction = false;

    bool operator==(const Pace&) const = default;
};

/// Chooses each frame's goal, for the window and for recordings.
class Pacer {
public:
    /// Where the run should be after `seconds` more of watching. `total` is the blocks' final
    /// count, if it is known.
    Goal next(const Run& run, Pace pace, double seconds, const std::optional<Integer>& total);

private:
    double credit_ = 0; ///< the part of a collision's turn that has been watched
};

} // namespace carom
