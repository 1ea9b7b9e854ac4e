#pragma once

#include "core/blocks/setup.h"
#include "core/model/engine.h"

namespace carom::blocks {

/// Jumps over collisions by powers of the collision map, in proved intervals and exact rationals.
/// It uses no value of π and no trigonometry. Its copies share all that any of them has proved.
std::unique_ptr<Engine> makeExactEngine(const Setup& setup, const Settings& settings);

} // namespace carom::blocks
