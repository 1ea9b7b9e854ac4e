#pragma once

#include "core/balls/world.h"

#include <span>

namespace carom::balls {

/// Adds the fills' balls in the room that the world has left. Throws InputError.
///
/// Scene files depend on every random number and rounding here: docs/balls.md defines them.
void placeFills(World& world, std::span<const Fill> fills);

} // namespace carom::balls
