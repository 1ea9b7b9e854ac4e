#include "core/balls/misplaced.h"

#include "core/balls/checks.h"
#include "core/balls/nouns.h"
#include "core/balls/space.h"

#include <fmt/format.h>

namespace carom::balls {
namespace {

InputError outsideError(const Box& box, const Text& body, Vec2 point, const std::string& key) {
    return InputError(say("{} at ({}, {}) does not lie within the {} × {} m box", body, point.x,
                          point.y, box.width.value(), box.height.value()),
                      key);
}

} // namespace

std::optional<InputError> misplacedBody(const World& world) {
    for (std::size_t index = 0; index < world.walls.size(); ++index) {
        const Wall& wall = world.walls[index];
        for (const auto& [end, name] : {std::pair(wall.from, "from"), std::pair(wall.to, "to")})
            if (!isInside(world.box, end))
                return outsideError(world.box, say("the end of wall {}", index), end,
                                    fmt::format("wall.{}.{}", index, name));
    }
    for (std::size_t index = 0; index < world.arcs.size(); ++index)
        if (const std::optional<Vec2> point = pointOutside(world.box, world.arcs[index]))
            return InputError(say("arc {} reaches ({:g}, {:g}), outside the {} × {} m box", index,
                                  point->x, point->y, world.box.width.value(),
                                  world.box.height.value()),
                              fmt::format("arc.{}.radius", index));
    Space space(world);
    for (std::size_t index = 0; index < world.balls.size(); ++index) {
        const Ball& ball = world.balls[index];
        const std::optional<Obstacle> obstacle =
            isInside(world.box, ball.position) ? space.obstacleTo(ball) : Obstacle{};
        if (!obstacle) {
            space.add(ball);
            continue;
        }
        const std::string key = fmt::format("ball.{}.position", index);
        if (obstacle->kind == Obstacle::Kind::Edge)
            return outsideError(world.box, say("ball {} of radius {}", index, ball.radius),
                                ball.position, key);
        constexpr std::array nouns{"", "wall", "arc", "piston", "ball"}; // by Obstacle::Kind
        return InputError(
            say("ball {} at ({}, {}) overlaps {} by {:.3g} m; move one of "
                "them, or set allow_overlap",
                index, ball.position.x, ball.position.y,
                nameOne(nouns[static_cast<std::size_t>(obstacle->kind)], obstacle->index),
                length(obstacle->wayOut)),
            key);
    }
    return std::nullopt;
}

} // namespace carom::balls
