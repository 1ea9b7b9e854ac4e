#pragma once

#include "core/balls/event_queue.h"

#include <vector>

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

/// An impulse that stops a motion at a contact, if `coefficient` times the normal impulse is
/// enough, and otherwise resists it with that much (Coulomb).
struct Resistance {
    double coefficient = 0;
    double impulse = 0; ///< N s: a first guess, then the answer

    /// Whether it is at its limit, and so lets the contact move.
    [[nodiscard]] bool yields(double normalImpulse) const {
        constexpr double atLimit = 1 - 1e-5;
        return std::abs(impulse) > atLimit * coefficient * normalImpulse;
    }
    /// Impulse × speed against it, where the speed is by law zero unless it yields.
    [[nodiscard]] double lawfulPower(double normalImpulse, double speed) const {
        return yields(normalImpulse) ? std::max(-impulse * speed, 0.0) : 0;
    }
};

/// What contacts resist besides closing. Each includes the one before.
enum class Roughness : std::uint8_t { Smooth, Sliding, Rolling };

/// The friction of a Constraint.
struct Grip {
    Resistance sliding;
    Resistance rolling;
    /// The radius at which rolling is resisted, over each body's own.
    double leverA = 1;
    double leverB = 0;
};

/// The speeds, in m/s, that a contact's friction resists.
struct Rubbing {
    double slip = 0;
    double roll = 0;

    /// `velocity` is a's less b's, and a rim's speed is spin × radius.
    static Rubbing of(const Grip& grip, Vec2 normal, Vec2 velocity, double rimA, double rimB) {
        return {cross(normal, velocity) - rimA - rimB, grip.leverA * rimA - grip.leverB * rimB};
    }
    /// Impulse × speed, at the start of the grip's action.
    [[nodiscard]] double powerAtStart(const Grip& grip) const {
        return -grip.sliding.impulse * slip - grip.rolling.impulse * roll;
    }
    /// The same at its end, as far as the law allows one.
    [[nodiscard]] double powerAtEnd(const Grip& grip, double normalImpulse) const {
        return grip.sliding.lawfulPower(normalImpulse, slip) +
               grip.rolling.lawfulPower(normalImpulse, roll);
    }
};

struct ContactProblem {
    std::vector<Constraint> constraints;
    std::vector<Vec2> velocities; ///< without the impulses, and then with them
    std::vector<double> inverseMasses;
    double tolerance = 1e-10; ///< of the speeds in the problem
    /// The constraints that may also pull, and so meet their targets exactly; empty if none does.
    std::vector<bool> rigid;

    // These are empty without friction.
    std::vector<Grip> grips;
    std::vector<double> rims;
    std::vector<double> inverseRimMasses; ///< r² / I
};

/// Solves to ten digits at any ratio of masses, in plain scalar code: projected Gauss–Seidel sweeps
/// find which impulses are at a limit, and conjugate gradients then solve for the rest (Morales,
/// Nocedal and Smelyanskiy 2008). It suits a few dozen contacts.
void solveContacts(ContactProblem& problem);

using ContactSolver = decltype(&solveContacts);

} // namespace carom::balls::step
