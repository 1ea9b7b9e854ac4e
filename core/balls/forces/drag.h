#pragma once

#include "core/balls/setup.h"

namespace carom::balls {

/// The air: with u = velocity − wind, its force is −(linear + quadratic |u|) u.
template <class Real>
struct Drag {
    explicit Drag(const Forces& forces)
        : wind(Vector2<Real>::of(forces.wind.value())),
          linear(static_cast<Real>(forces.linearDrag.value())),
          quadratic(static_cast<Real>(forces.quadraticDrag.value())) {}

    [[nodiscard]] bool acts() const { return linear != 0 || quadratic != 0; }

    /// N
    [[nodiscard]] Vector2<Real> force(Vector2<Real> velocity) const {
        const Vector2<Real> relative = velocity - wind;
        return relative * -(linear + quadratic * length(relative));
    }

    /// kg/s: how fast, at most, the force changes with the velocity.
    [[nodiscard]] Real stiffness(Vector2<Real> velocity) const {
        return linear + 2 * quadratic * length(velocity - wind);
    }

    Vector2<Real> wind;
    Real linear;
    Real quadratic;
};

} // namespace carom::balls
