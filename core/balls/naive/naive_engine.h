#pragma once

#include "core/balls/ball_engine.h"

namespace carom::balls {

/// The tutorials' method: move by dt, then look for overlaps. Its faults are left in.
///
/// A whole step, with all its bounces, happens at the instant where the step ends. Between steps
/// world() shows a shorter step without bounces, taken on a copy.
std::unique_ptr<BallEngine> makeNaiveEngine(const World& start, const Settings& settings);

} // namespace carom::balls
