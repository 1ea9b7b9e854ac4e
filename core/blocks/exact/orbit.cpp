#include "core/blocks/exact/orbit.h"

namespace carom::blocks {

// The last collision is always among the extra ones. What it makes exactly zero is then zero in
// the tracks themselves, and no interval has to find that out.
Stage::Stage(const Integer& collisions) {
    if (collisions > 0) {
        cycles = (collisions - 1) >> 1;
        extra = mpz_odd_p(collisions.get_mpz_t()) ? 1 : 2;
    }
}

Orbit Orbit::ofPositions(const CollisionSequence& sequence, const CyclePowers& powers) {
    return {sequence, powers, sequence.position, {0, 0}};
}

Orbit Orbit::ofVelocities(const CollisionSequence& sequence, const CyclePowers& powers) {
    return {sequence, powers, sequence.velocity, {sequence.smallMass, sequence.bigMass}};
}

Orbit::Orbit(const CollisionSequence& sequence, const CyclePowers& powers, Pair pair,
             const Pair& masses)
    : length_(lengthOf(pair.small) + lengthOf(pair.big) + lengthOf(powers.square()) +
              lengthOf(sequence.halfTrace) + lengthOf(sequence.smallMass) +
              lengthOf(sequence.bigMass)) {
    Pair turned = powers.turned(pair);
    for (std::size_t done = 0; done < tracks_.size(); ++done) {
        if (done > 0) {
            pair = sequence.bounce(sequence.kind(done == 1), pair);
            turned = sequence.bounce(sequence.kind(done == 1), turned);
        }
        tracks_[done] = {{pair.small, turned.small},
                         {pair.big, turned.big},
                         {pair.big - pair.small, turned.big - turned.small},
                         {masses.small * pair.small + masses.big * pair.big,
                          masses.small * turned.small + masses.big * turned.big}};
    }
}

Orbit Orbit::movedBy(const Orbit& velocities, const Rational& time) const {
    const auto moved = [&](const Track& start, const Track& rate) {
        return Track{start.plain + rate.plain * time, start.turned + rate.turned * time};
    };
    Orbit result;
    result.length_ = length_ + velocities.length_ + lengthOf(time);
    for (std::size_t done = 0; done < tracks_.size(); ++done) {
        const Quantities<Track>& start = tracks_[done];
        const Quantities<Track>& rate = velocities.tracks_[done];
        result.tracks_[done] = {moved(start.small, rate.small),
                                moved(start.big, rate.big),
                                moved(start.gap, rate.gap),
                                {}};
    }
    return result;
}

} // namespace carom::blocks
