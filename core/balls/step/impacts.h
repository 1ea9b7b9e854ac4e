#pragma once

#include "core/balls/step/substep.h"

#include <vector>

namespace carom::balls::step {

/// The first phase of a sub-step: its impacts, one by one at their own times, appended in order.
///
/// Bodies that meet too slowly to bounce, overlap, or collide without end are marked as held, for
/// the contact solver. When an impact sends a body beyond its links, the sub-step's span is cut
/// short, though not below `shortestSpan`. Returns whether every body stayed within its leash.
bool takeImpacts(Substep& substep, double shortestSpan, std::vector<Impact>& impacts);

} // namespace carom::balls::step
