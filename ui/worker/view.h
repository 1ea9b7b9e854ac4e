#pragma once

#include "core/run/script.h"
#include "core/run/trace.h"

namespace carom::ui {

/// What the worker shows of the run. Immutable.
struct View {
    Script script; ///< the one that this frame belongs to
    Frame frame;
    /// From the start to this frame. Never null; the same pointer while it has not been renewed,
    /// which during play happens less often than frames come.
    std::shared_ptr<const Trace> trace;
    Place furthest; ///< that the run has been to
    /// While playing: simulated time over the time asked for. Below 1 when physics cannot keep up.
    double keepingUp = 1;
    std::optional<BallId> selected = std::nullopt; ///< the trace follows it, or else the first ball
};

} // namespace carom::ui
