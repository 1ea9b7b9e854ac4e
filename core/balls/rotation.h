#pragma once

#include "core/balls/contact/materials.h"

namespace carom::balls {

/// Whether a ball spins, or may come to.
inline bool hasRotation(const World& world) {
    return isRough(world) ||
           std::ranges::any_of(world.balls, [](const Ball& ball) { return ball.spin != 0; });
}

} // namespace carom::balls
