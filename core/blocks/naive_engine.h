#pragma once

#include "core/blocks/setup.h"
#include "core/model/engine.h"

namespace carom::blocks {

/// The tutorials' method, faults and all: move by dt, then look for overlaps.
std::unique_ptr<Engine> makeNaiveEngine(const Setup& setup, const Settings& settings);

} // namespace carom::blocks
