#pragma once

#include "core/balls/naive/naive_bodies.h"
#include "core/model/text.h"

#include <optional>
#include <string>

namespace carom::balls {

/// A sentence on a ball that has, in the step just ended, left the box or gone through a wall, a
/// peg or another ball. A graze that the step missed is no escape.
std::optional<Text> findEscape(const NaiveBodies& bodies);

} // namespace carom::balls
