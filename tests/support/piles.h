#pragma once

#include "core/balls/world.h"

namespace carom::test {

/// Discs of radius 0.5 and mass 1, about to fall into a pile: a lattice of pitch 1.25, jittered by
/// ±0.1, in a box of that width, with gravity 9.81 and restitution 0.5.
balls::World latticePile(int count, double width);

/// In radii of the smaller ball, over the pairs that overlap.
struct Overlaps {
    double worst = 0;
    double mean = 0;
};
Overlaps overlapsOf(const balls::World& world);

} // namespace carom::test
