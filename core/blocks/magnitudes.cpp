#include "core/blocks/magnitudes.h"

#include <algorithm>
#include <cmath>

namespace carom::blocks {

Magnitudes::Magnitudes(const CollisionSequence& sequence)
    : smallMass(roughLog10(sequence.smallMass)), bigMass(roughLog10(sequence.bigMass)),
      energy(roughLog10(sequence.energy())),
      length(roughLog10(
          std::max<Rational>(abs(sequence.position.small), abs(sequence.position.big)))) {
    const double startSpeed =
        roughLog10(std::max<Rational>(abs(sequence.velocity.small), abs(sequence.velocity.big)));
    time = sequence.firstTime != 0 ? roughLog10(sequence.firstTime) : length - startSpeed;

    // A cycle turns the velocities by about √−discriminant, and they stop within half a turn.
    const bool bounces = sequence.wall && sequence.first && sequence.halfTrace > 0;
    count = bounces && sequence.discriminant < 0 ? -roughLog10(sequence.discriminant) / 2 : 0;
    // A block gains no more than all the energy, and in a few collisions only a few start speeds.
    smallSpeed = bounces ? (energy - smallMass) / 2 : startSpeed;
    bigSpeed = std::min((energy - bigMass) / 2, startSpeed);
}

} // namespace carom::blocks
