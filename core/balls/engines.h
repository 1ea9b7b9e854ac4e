#pragma once

#include "core/balls/ball_engine.h"

namespace carom::balls {

/// The world at time 0, with the fills placed and the ledger opened. Throws as validate() does.
World startWorld(const Setup& setup, const Settings& settings);

/// A setup that starts where `world` is, with `allowOverlap` set if it needs it. What the world
/// does not hold, and the spelling of every value that has not changed, comes from `original`.
Setup setupOf(const World& world, const Setup& original);

/// The engine that the settings name, at the start. Throws as validate() does.
std::unique_ptr<BallEngine> makeEngine(const Setup& setup, const Settings& settings);

} // namespace carom::balls
