#include "ui/pane/picking.h"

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
    for (std::size_t index = 0; !nearest.ball && index < world.walls.size(); ++index) {
        const Vec2 onWall = balls::nearestOn(world.walls[index], point);
        if (const double distance = length(balls::separation(world.box, point, onWall));
            distance <= reach) {
            reach = distance;
            nearest.wall = index;
        }
    }
    return nearest;
}

} // namespace carom::ui
