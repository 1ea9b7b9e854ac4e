#pragma once

#include "core/balls/contact/rotor.h"
#include "core/balls/geometry/surfaces.h"
#include "core/balls/memory.h"

#include <memory>

namespace carom::balls {

/// All of a world that an engine leaves as it is, from which it makes a World again. Copies share
/// it. A ball's rank is its index in World::balls, so ranks are ordered as ids are.
class Scenery {
public:
    explicit Scenery(const World& world) : world_(std::make_shared<const World>(world)) {}

    [[nodiscard]] const World& start() const { return *world_; }
    [[nodiscard]] BallId idOf(std::uint32_t rank) const { return world_->balls[rank].id; }

    /// Its moving balls are still to be put in their places.
    [[nodiscard]] World at(double time, std::uint64_t collisions, const Ledger& ledger) const {
        World world = *world_;
        world.time = time;
        world.collisions = collisions;
        world.ledger = ledger;
        return world;
    }

    /// The position may be beyond a wrapped edge. With no rotor, the ball has kept its spin.
    void put(World& world, std::uint32_t rank, const Flight& flight,
             const std::optional<Rotor>& rotor, const Surfaces& surfaces) const {
        Ball& ball = world.balls[rank];
        const Vec2 moved = surfaces.wrapping(flight.position);
        ball.position = flight.position + moved;
        ball.velocity = flight.velocity;
        world.ledger.wrappedMoment -= moved * ball.mass;
        const double turned =
            rotor ? rotor->rolled / ball.radius : ball.spin * (world.time - world_->time);
        ball.angle += turned * degreesPerRadian;
        if (rotor && rotor->rim != ball.spin * ball.radius)
            ball.spin = rotor->rim / ball.radius;
    }

    [[nodiscard]] std::size_t bytes() const { return bytesOf(world_->balls, world_->walls); }

private:
    std::shared_ptr<const World> world_;
};

} // namespace carom::balls
