#pragma once

#include "core/balls/world.h"

/// Crowds in which one time step would cost the square of the number of balls. Both checks throw
/// InputError.
namespace carom::balls {

void checkOverlapCount(const World& world);
void checkFlockSize(const World& world, const Flock& flock);

} // namespace carom::balls
