#pragma once

#include "core/blocks/setup.h"
#include "core/model/engine.h"

namespace carom::blocks {

/// Takes every collision at its own time, one by one, in doubles or floats.
std::unique_ptr<Engine> makeEventEngine(const Setup& setup, const Settings& settings);

} // namespace carom::blocks
