#pragma once

#include "core/blocks/collision_sequence.h"

namespace carom::blocks {

/// The sizes that a run's quantities reach, as rough base-10 logarithms of SI values. A quantity
/// that stays zero counts as 1.
struct Magnitudes {
    explicit Magnitudes(const CollisionSequence& sequence);

    double smallMass, bigMass;
    double energy;
    double smallSpeed, bigSpeed;
    double length;
    double time;
    double count;
};

} // namespace carom::blocks
