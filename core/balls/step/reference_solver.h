#pragma once

#include "core/balls/event_queue.h"

#include <span>

namespace carom::balls::step {

/// One contact as the solvers take it. They find the least impulses, none of them pulling, after
/// which every contact parts at its target speed or faster (Signorini's condition).
struct Constraint {
    static constexpr Slot fixed = ~Slot{0}; ///< in place of `b`: a surface

    Slot a = 0;
    Slot b = fixed;
    Vec2 normal;        ///< a unit vector, towards `a`
    double target = 0;  ///< m/s
    double impulse = 0; ///< N s: a first guess, then the answer
};

/// Solves to ten digits at any ratio of masses, in plain scalar code: projected Gauss–Seidel sweeps
/// find which contacts are loaded, and conjugate gradients then solve for those (Morales, Nocedal
/// and Smelyanskiy 2008). It suits a few dozen contacts.
void solveContacts(std::span<Constraint> constraints, std::span<Vec2> velocities,
                   std::span<const double> inverseMasses);

using ContactSolver = decltype(&solveContacts);

} // namespace carom::balls::step
