#pragma once

#include "core/balls/ball_engine.h"

#include <memory>

namespace carom::balls {

/// The engine that takes every collision at its exact time, under uniform gravity. It applies no
/// drag, wind or flocking.
///
/// The world may be from the middle of a run. Bodies that overlap and are closing collide at once.
/// Where a contact becomes lasting, advance() returns Stop::Ended with Outcome::Collapsed, and
/// world() is the state from which a time-stepped engine can go on. A goal without a time that no
/// collision will ever meet also gives Stop::Ended, with the outcome still Outcome::Time.
std::unique_ptr<BallEngine> makeEventEngine(const World& world);

} // namespace carom::balls
