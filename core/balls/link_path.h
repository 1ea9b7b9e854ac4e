#pragma once

#include "core/balls/world.h"

namespace carom::balls {

/// Where a link is seen and touched: points from its ball to its other end. A slack string sags
/// in a parabola of its own length, and lies on the box's sides.
std::vector<Vec2> pathOf(const Link& link, const World& world);

} // namespace carom::balls
