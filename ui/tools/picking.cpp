#include "ui/tools/picking.h"

#include "core/balls/geometry.h"

namespace carom::ui {

Pick pick(const balls::World& world, Vec2 point, double reach) {
    Pick nearest;
    for (const balls::Ball& ball : world.balls) {
        const double distance =
            length(balls::separation(world.box, point, ball.position)) - ball.radius;
        if (distance <= reach) {
            reach = distance;
            nearest.ball = ball.id;
        }
    }
    if (nearest.ball)
        return nearest;
    for (const balls::Wall& wall : world.walls) {
        const Vec2 onWall = balls::nearestOn(wall, point);
        if (const double distance = length(balls::separation(world.box, point, onWall));
            distance <= reach) {
            reach = distance;
            nearest.wall = wall.id;
        }
    }
    return nearest;
}

} // namespace carom::ui
