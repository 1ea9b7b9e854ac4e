#pragma once

#include "core/balls/contact/materials.h"
#include "core/balls/geometry.h"

#include <memory>
#include <vector>

namespace carom::balls {

/// Moves a ball, across a wrapped edge if need be. The world's doubles hold a Real exactly.
template <class Real>
void putBall(World& world, Ball& ball, Vector2<Real> position) {
    ball.position = Vec2::of(position);
    if (world.box.edges != Edges::Wrap)
        return;
    const auto size = Vector2<Real>::of(world.box.size());
    ball.position = {wrappedInto(position.x, size.x), wrappedInto(position.y, size.y)};
    world.ledger.wrappedMoment += (Vec2::of(position) - ball.position) * ball.mass;
}

/// The naive engine's world, with what it needs to find neighbours.
struct NaiveBodies {
    explicit NaiveBodies(World start)
        : world(std::move(start)), gauge(world), ballIndex(world.box),
          surfaces(std::make_shared<const Surfaces>(world)), materials(world, *surfaces),
          travel(world.balls.size()) {
        for (const Ball& ball : world.balls)
            ballIndex.add(ball.position, ball.radius);
    }

    template <class Real>
    void put(std::size_t index, Vector2<Real> position) {
        Ball& ball = world.balls[index];
        travel[index] += Vec2::of(position) - ball.position;
        putBall(world, ball, position);
        ballIndex.move(index, ball.position, ball.radius);
    }

    World world;
    Gauge gauge;
    DiscIndex ballIndex;
    std::shared_ptr<const Surfaces> surfaces;
    Materials materials;
    std::vector<Vec2> travel; ///< how far each ball has come in this step, unwrapped
};

} // namespace carom::balls
