#pragma once

#include "core/balls/world.h"
#include "core/model/error.h"

#include <optional>

namespace carom::balls {

/// The error that names the first body which overlaps another or lies outside the box, if any does.
std::optional<InputError> misplacedBody(const World& world);

} // namespace carom::balls
