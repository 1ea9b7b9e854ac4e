#pragma once

#include "core/blocks/setup.h"
#include "core/model/engine.h"

namespace carom::blocks {

/// The engine that the settings name, at the start of a valid setup. Quick at any mass ratio.
///
/// After the common channels come x_small, x_big, v_small, v_big, momentum_small, momentum_big,
/// momentum, kinetic_small, kinetic_big, energy (kinetic plus potential), then
///  - phase_small, phase_big: √mass × velocity, in which the phase ellipse is a circle;
///  - wedge_small, wedge_big: √mass × position with the widths taken out.
/// The two channels of each of those last pairs share an exponent.
std::unique_ptr<Engine> makeEngine(const Setup& setup, const Settings& settings);

} // namespace carom::blocks
