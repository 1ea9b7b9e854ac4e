#include "core/blocks/magnitudes.h"

#include <algorithm>
#include <cmath>

namespace carom::blocks {

Magnitudes::Magnitudes(const Course& course)
    : smallMass(roughLog10(course.smallMass)), bigMass(roughLog10(course.bigMass)),
      energy(roughLog10(course.energy())),
      length(roughLog10(std::max<Rational>(abs(course.position.small), abs(course.position.big)))) {
    const double startSpeed =
        roughLog10(std::max<Rational>(abs(course.velocity.small), abs(course.velocity.big)));
    time = course.firstTime != 0 ? roughLog10(course.firstTime) : length - startSpeed;

    // A cycle turns the velocities by about √−discriminant, and they stop within half a turn.
    const bool bounces = course.wall && course.first && course.halfTrace > 0;
    count = bounces && course.discriminant < 0 ? -roughLog10(course.discriminant) / 2 : 0;
    // A block gains no more than all the energy, and in a few collisions only a few start speeds.
    smallSpeed = bounces ? (energy - smallMass) / 2 : startSpeed;
    bigSpeed = std::min((energy - bigMass) / 2, startSpeed);
}

} // namespace carom::blocks
