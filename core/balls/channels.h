#pragma once

#include "core/balls/world.h"
#include "core/model/channel.h"

namespace carom::balls {

/// The sandbox's channels, the common ones first.
std::vector<Channel> ballChannels();

/// One value for each of them. `followed` is the ball whose own position and velocity are read.
Readings readingsOf(const World& now, BallId followed);
/// Quicker, given its moments.
Readings readingsOf(const World& now, const Moments& moments, BallId followed);

/// N/m, averaged over the run. NaN at its start, and with open edges.
double meanPressure(const World& world);

} // namespace carom::balls
