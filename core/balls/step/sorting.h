#pragma once

#include "core/balls/step/system.h"

namespace carom::balls::step {

/// With those of couplings, held or not.
std::vector<KeptContact> heldContacts(const System& system, const Neighbours& neighbours);

/// Sorts the bodies across the scene, column after column, so that neighbours are near in memory
/// and in strips. Lists their neighbours anew, for sub-steps of `span`, and holds the kept
/// contacts.
void sortBodies(System& system, const Box& box, double span, std::span<const KeptContact> kept);

/// Holds the contacts of a new world that are at rest, and leaves its overlaps to the pile.
void holdRestingContacts(System& system, double end);

} // namespace carom::balls::step
