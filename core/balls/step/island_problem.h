#pragma once

#include "core/balls/step/island.h"
#include "core/balls/step/pile.h"

namespace carom::balls::step {

/// An island as the solver takes it, with no normals yet. Bodies are numbered by their place in it.
struct IslandProblem : ContactProblem {
    IslandProblem(const System& system, const Island& island) {
        // Friction's last digits are dear, and beside a large pile they are lost in its errors.
        if (system.rough && system.piled > cheapPile)
            tolerance = 1e-5;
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
            if (contact->rigid) {
                rigid.resize(constraints.size());
                rigid.back() = true;
            }
            if (system.rough)
                grips.push_back(system.gripOf(owner, *contact));
        }
    }

    /// Its targets are relative to the other ends, of which a driven piston moves as at `time`.
    void solve(System& system, const Island& island, double time, ContactSolver solver) {
        const auto shiftTargets = [&](double sign) {
            for (std::size_t index = 0; index < constraints.size() && !system.pistons.empty();
                 ++index)
                constraints[index].target +=
                    sign * system.groundSpeed(*island.contacts[index].contact, time);
        };
        shiftTargets(1);
        solver(*this);
        shiftTargets(-1);
        system.work += Island::contactWork * (1 + std::ssize(constraints));
    }

    /// m/s at which its bodies part, as they move now.
    [[nodiscard]] double speedOf(const Constraint& constraint) const {
        return dot(velocities[constraint.a] -
                       (constraint.b != Constraint::fixed ? velocities[constraint.b] : Vec2{}),
                   constraint.normal);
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
