#pragma once

#include "core/balls/ball_engine.h"

namespace carom::balls {

/// The forces on one ball at one moment, in N. Flocking steers, and is not among them.
struct FreeBody {
    BallId ball = 0;
    Vec2 weight;
    Vec2 drag;
    std::vector<ContactForce> contacts;
    std::vector<Vec2> links = {}; ///< the pull of each string, rod and spring on it

    [[nodiscard]] Vec2 net() const;
};

/// Of a ball that moves, in the world that the engine is at.
FreeBody freeBodyOf(const Ball& ball, const World& world, const BallEngine& engine);

/// The same for an engine that has only just been given its world, and knows no contact yet. A copy
/// of it runs on for an instant to find them. `step` is the time step, in s.
FreeBody freeBodyAtOutset(const Ball& ball, const World& world, const BallEngine& engine,
                          double step);

} // namespace carom::balls
