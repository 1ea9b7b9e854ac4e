#pragma once

#include "core/balls/world.h"

namespace carom::test {

/// Numbers the world's balls in order and opens its ledger.
balls::World opened(balls::World world);

/// Elastic discs of radius 0.5 and mass 1 on a square lattice, in a square box of which they cover
/// `areaFraction`. Velocity components are Gaussian with σ = 2, less their mean.
balls::World latticeGas(int count, double areaFraction, balls::Edges edges);

/// The gas with a ball of that radius and mass at rest in the middle, in place of those in its way.
balls::World withGiant(balls::World gas, double radius, double mass);

} // namespace carom::test
