#pragma once

#include "core/model/collision.h"
#include "ui/worker/view.h"

#include <QString>

namespace carom::ui {

/// A vector whose parts may lie past a double's range.
struct ExactVector {
    Rational x;
    Rational y;

    ExactVector operator+(const ExactVector& other) const { return {x + other.x, y + other.y}; }
};

/// A collision's books, in the same terms for both experiments.
struct CollisionAccount {
    struct Side {
        ExactVector velocity;    ///< m/s; the total has none
        ExactVector momentum;    ///< kg m/s
        Rational energy;         ///< J, kinetic, with rotation
        Rational spin = 0;       ///< rad/s; the total has none
        Rational rotational = 0; ///< J
    };
    struct Body {
        BallId id = 0; ///< as Drawing::colourOf takes it
        QString name;
        Rational mass; ///< kg
        Side before;
        Side after;
    };

    QString heading;
    std::vector<Body> bodies; ///< one or two
    Body total;
    Rational impulse;         ///< N s, along the line of centres
    Rational frictionImpulse; ///< N s, across it
    bool withWall = false;    ///< or with a driven piston, which is no body either
    bool withPiston = false;
    bool planar = false; ///< false where every y is zero
    bool spins = false;

    /// The row belongs to the view's run. None if it holds what is not finite, as `naive`'s may.
    static std::optional<CollisionAccount> of(const CollisionRow& row, const View& view);
};

} // namespace carom::ui
