#include "tests/support/similar_worlds.h"

#include "tests/support/event_worlds.h"

#include <numbers>

namespace carom::test {

Vec2 Similarity::position(Vec2 original) const {
    const double angle = degrees * std::numbers::pi / 180;
    const Vec2 seen{mirrored ? -original.x : original.x, original.y};
    return (seen * std::cos(angle) + Vec2{-seen.y, seen.x} * std::sin(angle)) *
           std::ldexp(1, length);
}

Vec2 Similarity::velocity(Vec2 original) const {
    return position(original) / seconds(1);
}

balls::World Similarity::of(const balls::World& world) const {
    balls::World copy = world;
    copy.box.width = std::ldexp(world.box.width.value(), length);
    copy.box.height = std::ldexp(world.box.height.value(), length);
    balls::Forces& forces = copy.conditions.forces;
    forces.gravity = balls::Point::of(velocity(forces.gravity.value()) / seconds(1));
    forces.wind = balls::Point::of(velocity(forces.wind.value()));
    forces.linearDrag = std::ldexp(forces.linearDrag.value(), mass - time);
    forces.quadraticDrag = std::ldexp(forces.quadraticDrag.value(), mass - length);
    for (balls::Ball& ball : copy.balls) {
        ball.position = position(ball.position);
        ball.velocity = velocity(ball.velocity);
        ball.radius = std::ldexp(ball.radius, length);
        ball.mass = std::ldexp(ball.mass, mass);
        ball.spin = (mirrored ? -ball.spin : ball.spin) / seconds(1);
        ball.angle = mirrored ? -ball.angle : ball.angle;
    }
    for (balls::Wall& wall : copy.walls) {
        wall.from = position(wall.from);
        wall.to = position(wall.to);
    }
    for (balls::Arc& arc : copy.arcs) {
        arc.centre = position(arc.centre);
        arc.radius = std::ldexp(arc.radius, length);
        const double sweep = sweepOf(arc);
        arc.from = (mirrored ? 180 - arc.from - sweep : arc.from) + degrees;
        arc.to = arc.from + sweep;
    }
    return opened(copy);
}

} // namespace carom::test
