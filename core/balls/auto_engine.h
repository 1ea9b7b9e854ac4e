#pragma once

#include "core/balls/ball_engine.h"

namespace carom::balls {

/// Exact for as long as it can be: `event` while collisions are separate instants, and `step`, with
/// steps of `dt` seconds, while a contact lasts or there is drag or flocking. Hand-overs depend on
/// the state alone. `overlapping` says that the start has bodies for `step` to ease apart.
std::unique_ptr<BallEngine> makeAutoEngine(const World& start, double dt, bool overlapping);

} // namespace carom::balls
