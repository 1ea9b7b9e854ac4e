#pragma once

#include "core/balls/step/pile_limits.h"
#include "core/balls/step/system.h"

#include <functional>

/// Which bodies are piled, and how they meet others between one solution of the pile and the next.
///
/// A cluster too large to solve at every event is solved once a sub-step. A contact that closes in
/// between is left to sink a little until then, or, if it would sink too far, is an impact.
namespace carom::balls::step {

/// Makes the body piled, with all that held contacts join to it. The sub-step ends at `end`.
void joinPile(System& system, Slot seed, double time, double end);

/// Makes islands again of the clusters that have become small. If there are any, it first calls
/// `needLoads`.
void releaseSmallClusters(System& system, const std::function<void()>& needLoads);

/// Finds the pile's bed: the bodies in lasting contact with one another, if they are so many and so
/// inelastic that an impact would die out among them, as it does in a row of n once n (1 − e)
/// passes π (McNamara and Young 1992). A body that would land on the bed within the coming `span`
/// and not rebound joins it, and the solver brakes it. Gives each body how much further, in m, it
/// would have gone.
void findBed(System& system, double span, std::vector<double>& overshoots);

/// Whether a contact with a piled end can wait `seconds` for the solver, however fast it closes.
bool canWait(const System& system, Handle handle, const Encounter& encounter, double seconds);

/// For a contact that has to wait for the solver: notes by when it will have sunk too deep.
void watchSinking(System& system, Handle handle, double time);

/// A pile's solution gets this share of its sub-step, and leaves one, unless its error is gross.
inline constexpr double leastSpanShare = 0.125;

/// When the pile should be solved again, before its errors grow: from `time` on, or `never` if
/// that can wait until `span` is over, for which it was solved with those `energies`.
double pileDeadline(const System& system, double time, const Energies& energies, double span);

/// Surfaces have the last word: changes a piled body's leg so that it is no more than harmlessly
/// deep in any that it holds.
void keepOffSurfaces(System& system, Slot slot, double end);

} // namespace carom::balls::step
