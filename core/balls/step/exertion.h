#pragma once

#include "core/balls/step/batch.h"
#include "core/model/vec2.h"

/// How the impulses that the sweeps find act on the bodies, in double precision.
namespace carom::balls::step {

/// Which of its changes an impulse is taken with.
using Change = Lanes<float> Impulses::*;

/// What the normal impulses do.
struct Exertion {
    double closing = 0; ///< Σ impulse × closing speed
    double target = 0;  ///< Σ impulse × target
    double fastest = 0; ///< of the closing speeds that meet an impulse
};

/// Adds the contacts' impulses to their bodies' `pushes`, and those at the rims to their `twists`.
void exert(const BatchSet& seated, Change change, Vec2* pushes, double* twists);

Exertion exertionOf(const BatchSet& seated);

} // namespace carom::balls::step
