#pragma once

#include "core/balls/contact/rattle_watch.h"
#include "core/balls/step/island.h"

/// What happens when two things meet. The sub-step ends at `end`.
namespace carom::balls::step {

/// Whether the touch is lasting contact, and no impact.
bool lasts(const System& system, Handle handle, const Encounter& encounter, double time,
           double end);

/// Begins a lasting contact.
void hold(System& system, Handle handle, double time, double end);

/// Takes an impact, and ends the series if it is endless. The row lacks its number and time, and
/// has ranks for ids.
struct Bounce {
    BallCollision row;
    RattleWatch::Verdict verdict;
};
Bounce bounce(System& system, RattleWatch& rattles, Handle handle, const Encounter& encounter,
              double time, double end);

/// Takes a body, and all that touch it, straight to the limit of their endless impacts.
void collapse(System& system, Slot seed, double time, double end, ContactSolver solver);

} // namespace carom::balls::step
