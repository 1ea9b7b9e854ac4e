#pragma once

#include "core/balls/geometry/flight.h"
#include "core/model/collision.h"

#include <optional>

namespace carom::balls {

/// A ball as an impact meets it.
template <class Real>
struct Collider {
    Vector2<Real> velocity;
    Real mass = 0;
};

/// What an impact does.
template <class Real>
struct Impact {
    Vector2<Real> velocityA;
    Vector2<Real> velocityB;
    double closingSpeed = 0; ///< m/s
    double impulse = 0;      ///< N s
    double energyLost = 0;   ///< J
};

/// Newton's law of impact: the closing speed is reversed, and multiplied by the restitution. `line`
/// leads from `a` towards `b`, at any length. Without `b`, `a` hits something fixed.
template <class Real>
Impact<Real> collide(Vector2<Real> line, Collider<Real> a, std::optional<Collider<Real>> b,
                     Real restitution) {
    const Real squared = dot(line, line);
    const Real approach = dot(line, b ? a.velocity - b->velocity : a.velocity);
    Impact<Real> impact;
    double reducedMass = a.mass;
    if (b) {
        // Rounding the sum of the masses by itself would err the same way at every collision, and
        // the energy would drift in proportion to their number.
        const Real share = (1 + restitution) * approach / (squared * a.mass + squared * b->mass);
        impact.velocityA = a.velocity - line * (share * b->mass);
        impact.velocityB = b->velocity + line * (share * a.mass);
        reducedMass *= b->mass / (reducedMass + b->mass);
    } else {
        const Vector2<Real> inward = line * (approach / squared);
        impact.velocityA = a.velocity - inward - inward * restitution;
    }
    impact.closingSpeed = approach / std::sqrt(squared);
    impact.impulse = (1.0 + restitution) * reducedMass * impact.closingSpeed;
    impact.energyLost = 0.5 * (1.0 - restitution) * impact.impulse * impact.closingSpeed;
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

} // namespace carom::balls
