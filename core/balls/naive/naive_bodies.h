#pragma once

#include "core/balls/geometry.h"
#include "core/balls/space.h"

#include <vector>

namespace carom::balls {

/// A vector in the precision that the scene asks for.
template <class Real>
struct NaiveVec {
    Real x = 0;
    Real y = 0;

    static NaiveVec of(Vec2 vector) {
        return {static_cast<Real>(vector.x), static_cast<Real>(vector.y)};
    }
    [[nodiscard]] Vec2 wide() const { return {x, y}; }
    NaiveVec operator+(NaiveVec other) const { return {x + other.x, y + other.y}; }
    NaiveVec operator-(NaiveVec other) const { return {x - other.x, y - other.y}; }
    NaiveVec operator*(Real factor) const { return {x * factor, y * factor}; }
    NaiveVec operator/(Real divisor) const { return {x / divisor, y / divisor}; }
    [[nodiscard]] Real dot(NaiveVec other) const { return x * other.x + y * other.y; }
};

/// Moves a ball, across a wrapped edge if need be. The world's doubles hold a Real exactly.
template <class Real>
void putBall(World& world, Ball& ball, NaiveVec<Real> position) {
    ball.position = position.wide();
    if (world.box.edges != Edges::Wrap)
        return;
    const auto size = NaiveVec<Real>::of(world.box.size());
    ball.position = {wrappedInto(position.x, size.x), wrappedInto(position.y, size.y)};
    world.ledger.wrappedMoment += (position.wide() - ball.position) * ball.mass;
}

/// The naive engine's world, with what it needs to find neighbours.
struct NaiveBodies {
    explicit NaiveBodies(World start)
        : world(std::move(start)), ballIndex(world.box),
          wallIndex(indexOfWalls(world.box, world.walls)), travel(world.balls.size()) {
        for (const Ball& ball : world.balls)
            ballIndex.add(ball.position, ball.radius);
    }

    template <class Real>
    void put(std::size_t index, NaiveVec<Real> position) {
        Ball& ball = world.balls[index];
        travel[index] += position.wide() - ball.position;
        putBall(world, ball, position);
        ballIndex.move(index, ball.position);
    }

    World world;
    DiscIndex ballIndex;
    DiscIndex wallIndex;
    std::vector<Vec2> travel; ///< how far each ball has come in this step, unwrapped
};

} // namespace carom::balls
