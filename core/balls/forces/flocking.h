#pragma once

#include "core/balls/disc_index.h"
#include "core/balls/geometry/flight.h"

#include <vector>

namespace carom::balls {

/// The rules of boids (Reynolds 1987) at one moment: keep clear of neighbours, match their
/// velocity, move to their centre, and cruise.
class Flocking {
public:
    /// Where the box wraps, the boids are inside it.
    Flocking(std::vector<Flight> boids, const Flock& flock, const Box& box, double span);

    /// m/s² over the next `span` seconds.
    [[nodiscard]] Vec2 accelerationOf(std::size_t boid) const;

    /// s: a longer span cannot follow the rules, as a boid would cross its whole range in it.
    static double longestSpan(const Flock& flock) {
        return flock.range.value() / flock.speed.value();
    }

private:
    std::vector<Flight> boids_;
    DiscIndex index_;
    double span_;
    double range_;
    double cruise_;
    double aligning_, cruising_;   ///< 1/s
    double separating_, cohering_; ///< m/s²
};

} // namespace carom::balls
