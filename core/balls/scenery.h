#pragma once

#include "core/balls/contact/rotor.h"
#include "core/balls/geometry/surfaces.h"
#include "core/balls/memory.h"

#include <memory>
#include <utility>

namespace carom::balls {

/// All of a world that an engine leaves as it is, from which it makes a World again. Copies share
/// it. A ball's rank is its index in World::balls, so ranks are ordered as ids are.
class Scenery {
public:
    explicit Scenery(World world) {
        std::vector<Ball> balls = std::exchange(world.balls, {});
        bare_ = std::make_shared<const World>(world);
        world.balls = std::move(balls);
        world_ = std::make_shared<const World>(std::move(world));
    }

    [[nodiscard]] const World& start() const { return *world_; }
    [[nodiscard]] BallId idOf(std::uint32_t rank) const { return world_->balls[rank].id; }

    /// Its moving balls are still to be put in their places.
    [[nodiscard]] World at(double time, std::uint64_t collisions, const Ledger& ledger) const {
        return at(time, collisions, ledger, [](World&, std::uint32_t) {});
    }

    /// `place` is to put() the moving ball of that rank, which has just been copied. So a crowd
    /// passes through the cache once, and in order.
    [[nodiscard]] World at(double time, std::uint64_t collisions, const Ledger& ledger,
                           auto place) const {
        World world = *bare_;
        world.time = time;
        world.collisions = collisions;
        world.ledger = ledger;
        world.balls.reserve(world_->balls.size());
        for (std::uint32_t rank = 0; const Ball& ball : world_->balls) {
            world.balls.push_back(ball);
            if (!ball.fixed)
                place(world, rank);
            ++rank;
        }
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
    std::shared_ptr<const World> bare_; ///< without its balls
};

} // namespace carom::balls
