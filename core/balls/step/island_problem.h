#pragma once

#include "core/balls/step/island.h"

namespace carom::balls::step {

/// An island as the solver takes it, with no normals yet. Bodies are numbered by their place in it.
struct IslandProblem : ContactProblem {
    IslandProblem(const System& system, const Island& island) {
        const auto placeOf = [&](Slot slot) {
            return static_cast<Slot>(std::ranges::find(island.bodies, slot) -
                                     island.bodies.begin());
        };
        for (const Slot slot : island.bodies) {
            velocities.push_back(system.bodies[slot].start.velocity);
            inverseMasses.push_back(1 / system.bodies[slot].mass);
            if (system.rough) {
                rims.push_back(system.spins[slot].rotor.rim);
                inverseRimMasses.push_back(inverseMasses.back() / system.spins[slot].rotor.inertia);
            }
        }
        for (const auto [owner, contact] : island.contacts) {
            constraints.push_back({placeOf(owner),
                                   contact->isPair() ? placeOf(contact->other) : Constraint::fixed,
                                   {}});
            if (system.rough)
                grips.push_back(system.gripOf(owner, *contact));
        }
    }

    /// A contact's speeds of slipping and of rolling, as the bodies move now.
    [[nodiscard]] Rubbing rubbingOf(std::size_t index) const {
        const auto [a, b, normal, target, impulse] = constraints[index];
        const bool pair = b != Constraint::fixed;
        return Rubbing::of(grips[index], normal, velocities[a] - (pair ? velocities[b] : Vec2{}),
                           rims[a], pair ? rims[b] : 0);
    }
};

} // namespace carom::balls::step
