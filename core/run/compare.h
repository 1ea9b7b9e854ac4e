#pragma once

#include "core/model/text.h"
#include "core/run/summary.h"
#include "core/run/trace.h"

namespace carom {

/// One scene through every engine that its experiment has.
struct Comparison {
    Scene scene;
    /// Its `errorsClock` times the runs; without one their run time is 0. Errors come either way.
    SummaryOptions options;
    /// What each engine may spend, in a Slice's units: a few seconds.
    std::int64_t workLimit = 500'000'000;
};

struct CompareRow {
    std::string label;              ///< "event, float", "naive, dt 1/600"
    std::optional<Summary> summary; ///< with Errors; none when the engine refused
    std::optional<Trace> trace;     ///< for the drift curve; set with `summary`
    Text failure;                   ///< why it refused, or that it passed the work limit
};

/// The rows' labels, in the order they come. Blocks: exact, event in double and in float, naive at
/// the scene's step and three finer ones. Balls: event, step, and naive with each integrator.
std::vector<std::string> compareLabels(const Scene& scene);

/// Runs them one after another, so that their times compare. `take` gets each row as it is done.
void runComparison(const Comparison& comparison, const std::function<void(CompareRow)>& take,
                   const Monitor& monitor = {});

} // namespace carom
