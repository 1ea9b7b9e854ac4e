#pragma once

#include "core/balls/contact/materials.h"

#include <optional>

namespace carom::balls {

/// A ball as an impact meets it.
template <class Real>
struct Collider {
    Vector2<Real> velocity = {};
    Real mass = 0;
    Real rim = 0;       ///< m/s: spin × radius
    Real inertia = 0.5; ///< I / (m r²)
};

/// What an impact does.
template <class Real>
struct Impact {
    Collider<Real> a;
    Collider<Real> b;
    double closingSpeed = 0;      ///< m/s
    double impulse = 0;           ///< N s
    double impulseTangential = 0; ///< N s on `b`, anticlockwise about `a`
    double lostToRestitution = 0; ///< J
    double lostToFriction = 0;
    double heat = 0; ///< J from a thermal wall
    double work = 0; ///< J from a driven piston

    [[nodiscard]] Losses losses() const {
        return {
            .impacts = lostToRestitution, .friction = lostToFriction, .heat = -heat, .work = -work};
    }
    [[nodiscard]] double energyLost() const {
        return lostToRestitution + lostToFriction - heat - work;
    }
    /// 1 − restitution, and more, up to 1, for what friction or a cold wall took.
    [[nodiscard]] double damping() const {
        const double taken = lostToRestitution + lostToFriction + std::max(-heat, 0.0);
        return taken > 0 ? std::min(2 * taken / (impulse * closingSpeed), 1.0) : 0;
    }
};

/// The law of impact. The closing speed is reversed, and multiplied by the restitution (Newton).
/// The slip is reversed and multiplied by β, as far as Coulomb's friction can do it (Walton 1993).
///
/// `line` leads from `a` towards `b`, at any length. Without `b`, `a` hits something fixed.
template <class Real>
Impact<Real> impactOf(Vector2<Real> line, const Collider<Real>& a, const Collider<Real>* b,
                      const ContactLaw& law) {
    const auto restitution = static_cast<Real>(law.restitution);
    const Vector2<Real> relative = b ? a.velocity - b->velocity : a.velocity;
    const Real squared = dot(line, line);
    const Real approach = dot(line, relative);
    Impact<Real> impact{a, b ? *b : Collider<Real>{}};
    double reducedMass = a.mass;
    if (b) {
        // Rounding the sum of the masses by itself would err the same way at every collision, and
        // the energy would drift in proportion to their number.
        const Real share = (1 + restitution) * approach / (squared * a.mass + squared * b->mass);
        impact.a.velocity -= line * (share * b->mass);
        impact.b.velocity += line * (share * a.mass);
        reducedMass *= b->mass / (reducedMass + b->mass);
    } else {
        const Vector2<Real> inward = line * (approach / squared);
        impact.a.velocity = a.velocity - inward - inward * restitution;
    }
    impact.closingSpeed = approach / std::sqrt(squared);
    impact.impulse = (1.0 + restitution) * reducedMass * impact.closingSpeed;
    impact.lostToRestitution = 0.5 * (1.0 - restitution) * impact.impulse * impact.closingSpeed;
    if (law.friction == 0)
        return impact;

    const Vector2<Real> tangent = Vector2<Real>{-line.y, line.x} / std::sqrt(squared);
    const double slip = dot(tangent, relative) + a.rim + impact.b.rim;
    const auto yieldOf = [](const Collider<Real>& ball) {
        return (1.0 + 1.0 / ball.inertia) / ball.mass;
    };
    const double yield = yieldOf(a) + (b ? yieldOf(*b) : 0);
    const double limit = law.friction * std::abs(impact.impulse);
    const double impulse = std::clamp((1 + law.tangential) * slip / yield, -limit, limit);
    const auto rub = [&](Collider<Real>& ball, Vector2<Real> direction) {
        const auto change = static_cast<Real>(impulse / ball.mass);
        ball.velocity += direction * change;
        ball.rim -= change / ball.inertia;
    };
    rub(impact.a, -tangent);
    if (b)
        rub(impact.b, tangent);
    impact.impulseTangential = impulse;
    impact.lostToFriction = impulse * (slip - impulse * yield / 2);
    return impact;
}

/// The same, for callers that hold the other body by value, if there is one.
template <class Real>
Impact<Real> collide(Vector2<Real> line, const Collider<Real>& a,
                     const std::optional<Collider<Real>>& b, const ContactLaw& law) {
    return impactOf(line, a, b ? &*b : nullptr, law);
}

/// An impact on a driven piston, whose `normal` and `velocity` lie along its axis.
inline Impact<double> collideWithDrive(Vec2 normal, Collider<double> ball, Vec2 velocity,
                                       const ContactLaw& law) {
    ball.velocity -= velocity;
    Impact impact = collide<double>(-normal, ball, {}, law);
    impact.a.velocity += velocity;
    impact.b.velocity = velocity;
    impact.work = impact.impulse * dot(velocity, normal);
    return impact;
}

/// The `line` for a ball at `centre` that hits a surface. A slanted normal's length is off by the
/// same rounding at every bounce; a length that varies keeps that out of the energy.
inline Vec2 lineInto(Vec2 normal, Vec2 centre) {
    int exponent = 0;
    return normal.x == 0 || normal.y == 0
               ? -normal
               : normal * (-0.5 - std::frexp(taxicab(centre), &exponent));
}

/// Fills in what an impact did to a row that says when, where and to whom.
inline BallCollision described(BallCollision row, const Collider<double>& a,
                               const Collider<double>& b, const Impact<double>& impact,
                               double radiusA, double radiusB) {
    row.uA = a.velocity;
    row.vA = impact.a.velocity;
    row.spinsA = {a.rim / radiusA, impact.a.rim / radiusA};
    if (row.kind != CollisionKind::Wall) {
        row.uB = b.velocity;
        row.vB = impact.b.velocity;
        row.spinsB = {b.rim / radiusB, impact.b.rim / radiusB};
    }
    row.impulse = impact.impulse;
    row.impulseTangential = std::abs(impact.impulseTangential);
    row.energyLost = impact.energyLost();
    return row;
}

} // namespace carom::balls
