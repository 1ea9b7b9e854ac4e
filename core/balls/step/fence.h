#pragma once

#include "core/balls/step/substep.h"

namespace carom::balls::step {

/// The last phase of a sub-step. Whatever the solver left undone, no ball ends outside the box or
/// on the other side of a segment.
void fenceIn(Substep& substep);

} // namespace carom::balls::step
