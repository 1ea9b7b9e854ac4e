#include "core/blocks/exact/spacing.h"

#include <algorithm>

namespace carom::blocks {
namespace {

constexpr Bits roughPrecision = 64;

CollisionKind otherThan(CollisionKind kind) {
    return kind == CollisionKind::Pair ? CollisionKind::Wall : CollisionKind::Pair;
}

class SharedBits {
public:
    explicit SharedBits(Bits finest) : finest_(finest) {}

    void consider(const Interval& value, const Interval& change) {
        if (value.isZero() || change.isZero())
            return;
        if (const Bits shared = value.size() - change.size(); shared <= finest_)
            most_ = std::max(most_, shared);
    }
    [[nodiscard]] Bits most() const { return most_; }

private:
    Bits finest_;
    Bits most_ = 0;
};

/// How long the small block takes, at those velocities, to cross the room it has at the impact.
Interval crossingTime(const Impact& impact, const Quantities<Interval>& velocity) {
    const Interval& speed = velocity.before(otherThan(impact.kind));
    return speed.isZero() ? Interval() : impact.after.big / speed;
}

} // namespace

Interval impulseOf(const CollisionSequence& sequence, CollisionKind kind,
                   const Quantities<Interval>& before, Bits precision) {
    const Interval small(sequence.smallMass, precision);
    const Interval& closing = before.before(kind);
    Interval onSmall =
        -small * (closing + closing * Interval(sequence.restitution(kind), precision));
    if (kind == CollisionKind::Wall)
        return onSmall;
    const Interval big(sequence.bigMass, precision);
    return onSmall * big / (small + big);
}

Bits bitsSharedByTimes(const Impact& impact, Bits finest) {
    SharedBits shared(finest);
    shared.consider(impact.after.time, crossingTime(impact, impact.velocityBefore));
    shared.consider(impact.after.time, crossingTime(impact, impact.after.velocity));
    return shared.most();
}

Bits bitsSharedByRows(const CollisionSequence& sequence, const Impact& impact,
                      const Interval& bigLeftFace, Bits finest) {
    const Interval smallMass(sequence.smallMass, roughPrecision);
    const Interval bigMass(sequence.bigMass, roughPrecision);
    SharedBits shared(finest);
    // This collision sets the row apart from the one before, and the next from the one after.
    for (const auto& [kind, velocity] :
         {std::pair(impact.kind, &impact.velocityBefore),
          std::pair(otherThan(impact.kind), &impact.after.velocity)}) {
        const Interval wait = crossingTime(impact, *velocity);
        shared.consider(impact.after.time, wait);
        shared.consider(bigLeftFace, velocity->big * wait);
        const Interval impulse = impulseOf(sequence, kind, *velocity, roughPrecision);
        const Interval smallMomentum = smallMass * velocity->small;
        const Interval bigMomentum = bigMass * velocity->big;
        shared.consider(smallMomentum, impulse);
        shared.consider(kind == CollisionKind::Pair ? bigMomentum : velocity->momentum, impulse);
        if (const Rational& restitution = sequence.restitution(kind); restitution != 1)
            shared.consider(smallMomentum * velocity->small + bigMomentum * velocity->big,
                            impulse * velocity->before(kind) *
                                Interval(Rational(1 - restitution), roughPrecision));
    }
    return shared.most();
}

} // namespace carom::blocks
