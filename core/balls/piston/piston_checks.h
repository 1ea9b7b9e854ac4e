#pragma once

#include "core/balls/world.h"

#include <string>

namespace carom::balls {

/// Throws InputError for a piston outside the box, and for keys that exclude each other. `key`
/// names it: "piston.0".
void checkPiston(const Piston& piston, const Box& box, const std::string& key);

bool isInside(const Box& box, const Piston& piston);

/// From a point, in m.
double distanceTo(const Piston& piston, Vec2 point, const World& world);

} // namespace carom::balls
