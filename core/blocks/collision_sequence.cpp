#include "core/blocks/collision_sequence.h"

#include <algorithm>
#include <cmath>

namespace carom::blocks {
namespace {

/// plain + timesRoot × √discriminant
struct Surd {
    Rational plain, timesRoot;
};

int signOf(const Surd& surd, const Rational& discriminant) {
    const int plain = sgn(surd.plain);
    const int root = sgn(surd.timesRoot) * sgn(discriminant);
    if (plain * root >= 0)
        return plain != 0 ? plain : root;
    return plain * sgn(surd.plain * surd.plain - surd.timesRoot * surd.timesRoot * discriminant);
}

/// The part of a pair along the eigenvector that outlasts the other, up to a positive factor.
Surd lastingPart(const CollisionSequence& sequence, const Pair& pair) {
    return {approach(*sequence.first, sequence.turn(pair)), approach(*sequence.first, pair)};
}

/// The time at which the lasting part of the unfolded position vanishes.
Rational limitTime(const CollisionSequence& sequence) {
    const Surd start = lastingPart(sequence, sequence.position);
    const Surd rate = lastingPart(sequence, sequence.velocity);
    const auto timeAt = [&](const Rational& root) -> Rational {
        return -(start.plain + start.timesRoot * root) / (rate.plain + rate.timesRoot * root);
    };
    const Rational& square = sequence.discriminant;
    const Rational closeEnough(1, Integer(1) << 100);
    for (mp_bitcnt_t bits = 128;; bits *= 2) {
        const Integer scaled = (square.get_num() * square.get_den()) << (2 * bits);
        const Integer whole = sqrt(scaled);
        const Rational unit(1, square.get_den() << bits);
        const Rational below = whole * unit;
        if (whole * whole == scaled)
            return timeAt(below);
        if (rate.plain + rate.timesRoot * below <= 0)
            continue;
        const Rational one = timeAt(below);
        const Rational other = timeAt(below + unit);
        if (abs(one - other) <= one * closeEnough)
            return std::max(one, other);
    }
}

} // namespace

Rational approach(CollisionKind kind, const Pair& pair) {
    return kind == CollisionKind::Pair ? Rational(pair.small - pair.big) : Rational(-pair.small);
}

CollisionSequence::CollisionSequence(const Setup& setup, const Restitution& restitution)
    : smallMass(setup.small.mass.exact()), bigMass(setup.big.mass.exact()),
      bodies(restitution.bodies.exact()), walls(restitution.walls.exact()), wall(setup.wall),
      position{setup.small.position.exact(),
               setup.big.position.exact() - setup.small.width.exact()},
      velocity{setup.small.velocity.exact(), setup.big.velocity.exact()} {
    // The pair is tried first, and so wins a tie.
    for (const CollisionKind candidate : {CollisionKind::Pair, CollisionKind::Wall}) {
        const Rational speed = approach(candidate, velocity);
        if (speed <= 0 || (candidate == CollisionKind::Wall && !wall))
            continue;
        const Rational time = -approach(candidate, position) / speed;
        if (!first || time < firstTime) {
            first = candidate;
            firstTime = time;
        }
    }
    if (!first)
        return;

    moment = abs(position.small * velocity.big - position.big * velocity.small);
    halfTrace = (cycle({1, 0}).small + cycle({0, 1}).big) / 2;
    determinant = bodies * walls;
    discriminant = halfTrace * halfTrace - determinant;
    if (!wall || halfTrace <= 0 || discriminant < 0)
        return;

    // With no lasting part the blocks follow the other eigenvector, ever more slowly.
    const int lasting = signOf(lastingPart(*this, velocity), discriminant);
    endless = lasting > 0 || (lasting == 0 && determinant != 0);
    if (endless && moment == 0)
        collapseTime = firstTime;
    else if (lasting > 0)
        collapseTime = limitTime(*this);
}

CollisionKind CollisionSequence::kind(bool odd) const {
    return odd == (first == CollisionKind::Pair) ? CollisionKind::Pair : CollisionKind::Wall;
}

const Rational& CollisionSequence::restitution(CollisionKind kind) const {
    return kind == CollisionKind::Pair ? bodies : walls;
}

Pair CollisionSequence::bounce(CollisionKind kind, const Pair& pair) const {
    if (kind == CollisionKind::Wall)
        return {-walls * pair.small, pair.big};
    const Rational closing = pair.small - pair.big;
    const Rational big = pair.big + (1 + bodies) * smallMass / (smallMass + bigMass) * closing;
    return {big - bodies * closing, big};
}

Pair CollisionSequence::cycle(const Pair& pair) const {
    return bounce(kind(false), bounce(kind(true), pair));
}

Pair CollisionSequence::turn(const Pair& pair) const {
    const Pair next = cycle(pair);
    return {next.small - halfTrace * pair.small, next.big - halfTrace * pair.big};
}

Pair CollisionSequence::unfolded(const Rational& time) const {
    return {position.small + velocity.small * time, position.big + velocity.big * time};
}

Rational CollisionSequence::energy() const {
    return (smallMass * velocity.small * velocity.small + bigMass * velocity.big * velocity.big) /
           2;
}

Rational CollisionSequence::lossFactor(CollisionKind kind) const {
    const Rational onWall = (1 - restitution(kind) * restitution(kind)) * smallMass / 2;
    return kind == CollisionKind::Wall ? onWall : onWall * bigMass / (smallMass + bigMass);
}

bool CollisionSequence::collapsedBy(const Rational& time) const {
    if (!collapseTime)
        return false;
    return time >= *collapseTime ||
           (moment != 0 && signOf(lastingPart(*this, unfolded(time)), discriminant) >= 0);
}

std::uint64_t CollisionSequence::collapseHorizon() const {
    constexpr double fade = 1e-17; // of the start's speeds: below a double's last digit
    constexpr double fewest = 100;
    constexpr double most = 1e6; // milliseconds, one by one
    const double kept = nearestDouble(halfTrace) + std::sqrt(nearestDouble(discriminant));
    const double needed = kept < 1 ? 2 * std::log(fade) / std::log(kept) : most;
    return static_cast<std::uint64_t>(std::clamp(needed, fewest, most));
}

} // namespace carom::blocks
