#include "core/balls/forces/flocking.h"

#include <algorithm>

namespace carom::balls {
namespace {

// The rules' strengths at a weight of 1, in units of the cruising speed and the range.
constexpr double separationStrength = 2;
constexpr double alignmentStrength = 8;
constexpr double cohesionStrength = 0.5;
constexpr double cruiseStrength = 1;

/// What a boid sees of the others in range.
struct Neighbourhood {
    double count = 0;
    Vec2 offset;   ///< summed, in ranges
    Vec2 velocity; ///< summed
    Vec2 crowding; ///< points away from those that are close

    void add(Vec2 where, Vec2 itsVelocity) {
        const double distance = length(where);
        ++count;
        offset += where;
        velocity += itsVelocity;
        if (distance > 0)
            crowding -= where * ((1 - distance) * (1 - distance) / distance);
    }
};

} // namespace

Flocking::Flocking(std::vector<Flight> boids, const Flock& flock, const Box& box, double span)
    : boids_(std::move(boids)), index_(box), span_(span), range_(flock.range.value()),
      cruise_(flock.speed.value()) {
    if (box.edges == Edges::Wrap) // a boid sees each other one once
        range_ = std::min({range_, box.size().x / 2, box.size().y / 2});
    const double rate = cruise_ / range_;
    // Relaxing implicitly never overshoots, at any weight.
    const auto relaxing = [&](double strength) {
        return strength * rate / (1 + strength * rate * span);
    };
    aligning_ = relaxing(alignmentStrength * flock.alignment.value());
    cruising_ = relaxing(cruiseStrength);
    separating_ = separationStrength * flock.separation.value() * cruise_ * rate;
    cohering_ = cohesionStrength * flock.cohesion.value() * cruise_ * rate;
    // Points, in cells of about half the range.
    for (const Flight& boid : boids_)
        index_.add(boid.position, range_ / 5);
}

Vec2 Flocking::accelerationOf(std::size_t boid) const {
    const Vec2 position = boids_[boid].position;
    const Vec2 velocity = boids_[boid].velocity;
    Neighbourhood seen;
    index_.anyNear(position, range_ - range_ / 5, [&](std::size_t other, Vec2 shift) {
        const Vec2 where = (boids_[other].position - shift - position) * (1 / range_);
        if (other != boid && dot(where, where) <= 1)
            seen.add(where, boids_[other].velocity);
        return false;
    });
    Vec2 steer;
    if (seen.count > 0) {
        steer = seen.crowding * separating_ + seen.offset * (cohering_ / seen.count);
        // However large the weights, a span turns a boid by its cruising speed at most.
        if (const double turn = length(steer) * span_; turn > cruise_)
            steer = steer * (cruise_ / turn);
        steer += (seen.velocity / seen.count - velocity) * aligning_;
    }
    const double speed = length(velocity);
    const Vec2 heading = speed > 0 ? velocity / speed : Vec2{1, 0};
    return steer + heading * ((cruise_ - speed) * cruising_);
}

} // namespace carom::balls
