#pragma once

#include "core/balls/world.h"
#include "core/measure/findings.h"

namespace carom::measure {

/// The table of `profile-x` or `profile-y` for one moment, in strips that are wide enough to hold
/// some balls each.
Table profileOf(const balls::World& world, balls::Axis along);

} // namespace carom::measure
