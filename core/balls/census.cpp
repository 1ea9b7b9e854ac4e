#include "core/balls/census.h"

#include "core/balls/contact/materials.h"

namespace carom::balls {
namespace {

bool lookAlike(const Ball& one, const Ball& other) {
    return one.radius == other.radius && one.mass == other.mass && one.fixed == other.fixed &&
           one.name == other.name && one.colour == other.colour;
}

} // namespace

Census::Census(const World& world) {
    const Ball* first = world.balls.data();
    bool anyBallTurns = false;
    moments = momentsOf(world, [&](std::span<const Ball> few) {
        for (const Ball& ball : few) {
            if (&ball == first || !lookAlike(ball, *std::prev(&ball)))
                unlike.push_back(static_cast<std::uint32_t>(&ball - first));
            anyBallTurns = anyBallTurns || ball.spin != 0 || ball.material.friction > 0.0;
        }
    });
    turns = anyBallTurns || isRough(world, {});
}

} // namespace carom::balls
