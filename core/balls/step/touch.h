#pragma once

#include "core/balls/contact/rattle_watch.h"
#include "core/balls/step/island.h"

/// What happens when two things meet. The sub-step ends at `end`.
namespace carom::balls::step {

/// Whether the touch is lasting contact, and no impact.
bool lasts(const System& system, Handle handle, const Encounter& encounter, double time,
           double end);

/// Whether an impact at the contact is counted and listed. A string's snap is not, nor a piston's
/// bounce at the end of its way.
inline bool isCollision(const System& system, Handle handle) {
    return handle.contact->coupling == 0 || system.isOnPiston(handle.owner, *handle.contact);
}

/// After the body's velocity has jumped, lets go of the contacts that no longer last. The blow
/// passes through those as further impacts.
void knock(System& system, Slot slot, double time, double end);

/// Begins a lasting contact.
void hold(System& system, Handle handle, double time, double end);

/// Takes an impact, and ends the series if it is endless. The row lacks its number and time, and
/// has ranks for balls' ids. `collisions` is how many came before.
struct Bounce {
    BallCollision row;
    RattleWatch::Verdict verdict;
};
Bounce bounce(System& system, RattleWatch& rattles, Handle handle, const Encounter& encounter,
              std::uint64_t collisions, double time, double end, ContactSolver solver);

/// Takes a body, and all that touch it, straight to the limit of their endless impacts.
void collapse(System& system, Slot seed, double time, double end, ContactSolver solver);

} // namespace carom::balls::step
