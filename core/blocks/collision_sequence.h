#pragma once

#include "core/blocks/setup.h"
#include "core/model/collision.h"

#include <cstdint>
#include <optional>

namespace carom::blocks {

/// A velocity for each block, or a position for each with the widths taken out, so that the blocks
/// touch where the two are equal. A collision maps both kinds alike.
struct Pair {
    Rational small, big;
};

/// What a scene's start says about all its collisions, in exact rationals.
///
/// The two kinds of collision alternate, and each is a linear map. The first and the second make a
/// cycle, whose eigenvalues are halfTrace ± √discriminant.
struct CollisionSequence {
    CollisionSequence(const Setup& setup, const Restitution& restitution);

    Rational smallMass, bigMass;
    Rational bodies, walls; ///< restitution
    bool wall = true;
    Pair position, velocity;

    /// None when nothing ever collides; the members below are then zero.
    std::optional<CollisionKind> first;
    Rational firstTime;
    /// |position × velocity|. Each collision multiplies it by its restitution, and at a collision
    /// it is the approach speed times the room left on the small block's other side.
    Rational moment;
    Rational halfTrace, determinant, discriminant;
    /// Whether the collisions never end.
    bool endless = false;
    /// Set when endless collisions fit into a finite time, after which both blocks rest against
    /// the wall. Exact if it is rational, and otherwise too late by under one part in 2^100.
    std::optional<Rational> collapseTime;

    /// The kind of collision n, counted from 1, by whether n is odd.
    [[nodiscard]] CollisionKind kind(bool odd) const;
    [[nodiscard]] const Rational& restitution(CollisionKind kind) const;
    [[nodiscard]] Pair bounce(CollisionKind kind, const Pair& pair) const;
    [[nodiscard]] Pair cycle(const Pair& pair) const;
    /// The cycle less halfTrace times the identity. Applied twice it multiplies by discriminant.
    [[nodiscard]] Pair turn(const Pair& pair) const;
    /// Where the blocks would be at that time if they passed through everything.
    [[nodiscard]] Pair unfolded(const Rational& time) const;
    [[nodiscard]] Rational energy() const;
    /// The energy that such a collision takes, over its squared approach speed.
    [[nodiscard]] Rational lossFactor(CollisionKind kind) const;

    /// Whether the collapse is over by that time; decided exactly.
    [[nodiscard]] bool collapsedBy(const Rational& time) const;
    /// The count that stands for a collapse in a Place: enough collisions to show the decay.
    [[nodiscard]] std::uint64_t collapseHorizon() const;
};

/// For velocities, the speed at which that collision nears; for positions, how far past it they
/// are.
Rational approach(CollisionKind kind, const Pair& pair);

} // namespace carom::blocks
