#pragma once

#include "core/balls/step/stage.h"

#include <span>
#include <vector>

namespace carom::balls::step {

/// Each body's acceleration over the next `span` seconds by the rules of boids (Reynolds 1987):
/// keep clear of neighbours, match their velocity, move to their centre, and cruise.
std::vector<Vec2> steeringOf(std::span<const Body> bodies, const Flock& flock, const Stage& stage,
                             double span);

} // namespace carom::balls::step
