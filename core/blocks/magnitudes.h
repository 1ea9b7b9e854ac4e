#pragma once

#include "core/blocks/course.h"

namespace carom::blocks {

/// The sizes that a run's quantities reach, as rough base-10 logarithms of SI values. A quantity
/// that stays zero counts as 1.
struct Magnitudes {
    explicit Magnitudes(const Course& course);

    double smallMass, bigMass;
    double energy;
    double smallSpeed, bigSpeed;
    double length;
    double time;
    double count;
};

/// log10 |value| at any size, and 0 for zero.
double roughLog10(const Rational& value);

} // namespace carom::blocks
