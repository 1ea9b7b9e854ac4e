#include "core/balls/step/flocking.h"

#include "core/balls/step/column_grid.h"
#include "core/balls/step/parallel.h"

#include <algorithm>

namespace carom::balls::step {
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

std::vector<Vec2> steeringOf(std::span<const Body> bodies, const Flock& flock, const Stage& stage,
                             double span) {
    // In a wrapped box a boid sees each other one once.
    const double range =
        stage.period.x == 0
            ? flock.range.value()
            : std::min({flock.range.value(), stage.period.x / 2, stage.period.y / 2});
    std::vector<Vec2> steering(bodies.size());
    if (range <= 0)
        return steering;
    const double cruise = flock.speed.value();
    const double rate = cruise / range;
    // Relaxing implicitly never overshoots, at any weight.
    const auto relaxing = [&](double strength) {
        return strength * rate / (1 + strength * rate * span);
    };
    const double aligning = relaxing(alignmentStrength * flock.alignment.value());
    const double cruising = relaxing(cruiseStrength);
    const double separating = separationStrength * flock.separation.value() * cruise * rate;
    const double cohering = cohesionStrength * flock.cohesion.value() * cruise * rate;

    std::vector<Disc> sights(bodies.size());
    std::ranges::transform(bodies, sights.begin(),
                           [&](const Body& body) { return Disc{body.state.position, range / 2}; });
    const ColumnGrid grid(sights, stage.period);
    forEachBody(Strips(bodies.size()), [&](std::uint32_t index) {
        const auto [position, velocity] = bodies[index].state;
        if (bodies[index].fixed())
            return;
        Neighbourhood seen;
        grid.forEachNeighbour(index, [&](std::uint32_t other, Image image) {
            const State& state = bodies[other].state;
            if (!bodies[other].fixed())
                seen.add((state.position + shiftOf(image, stage.period) - position) * (1 / range),
                         state.velocity);
        });
        Vec2 steer;
        if (seen.count > 0) {
            steer = seen.crowding * separating + seen.offset * (cohering / seen.count);
            // However large the weights, a sub-step turns a boid by its cruising speed at most.
            if (const double turn = length(steer) * span; turn > cruise)
                steer = steer * (cruise / turn);
            steer += (seen.velocity / seen.count - velocity) * aligning;
        }
        const double speed = length(velocity);
        const Vec2 heading = speed > 0 ? velocity / speed : Vec2{1, 0};
        steering[index] = steer + heading * ((cruise - speed) * cruising);
    });
    return steering;
}

} // namespace carom::balls::step
