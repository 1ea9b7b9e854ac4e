#pragma once

#include "core/balls/step/system.h"

namespace carom::balls::step {

/// A leg that is cut short on a curve ends off it by up to this many radii, which the next one
/// makes good. Deeper overlaps were there before, and pushing them out would add energy.
inline constexpr double curveError = 2e-5;

/// Bodies that lasting contacts join, all brought up to one moment.
struct Island {
    /// More bodies than this make a pile, which is solved with less effort.
    static constexpr std::size_t mostBodies = 16;
    /// A chain has far fewer contacts that come and go, so its bodies count for less.
    static constexpr std::size_t mostLinkedBodies = 256;
    static std::size_t bulkOf(const Body& body) {
        return body.linked ? 1 : mostLinkedBodies / mostBodies;
    }
    /// Of solving for one contact, in the units of Slice::work.
    static constexpr std::int64_t contactWork = 30;

    double time = 0;
    std::vector<Slot> bodies;
    std::vector<Handle> contacts;
    bool whole = true; ///< false if it reaches further than mostBodies
};

/// The island of a body, by the held contacts that still last. The others are released.
Island heldIsland(System& system, Slot seed, double time);

/// The island of a body, by all contacts that touch, at any speed. They become held.
Island touchingIsland(System& system, Slot seed, double time);

/// Stops the contacts from closing, with impulses that give no bounce, and books them.
void closeContacts(System& system, const Island& island, ContactSolver solver);

/// Gives the bodies their next legs, under the forces that keep the contacts closed. The sub-step
/// ends at `end`. Returns whether any contact bears a load.
///
/// A contact's force is taken along its normal at the middle of the leg's chord, and the chord is
/// kept perpendicular to that. So a ball ends on its curve, and the force does no work (Gonzalez
/// 1999).
bool planLegs(System& system, const Island& island, double end, ContactSolver solver);

} // namespace carom::balls::step
