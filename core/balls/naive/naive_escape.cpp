#include "core/balls/naive/naive_escape.h"

#include <fmt/format.h>

#include <limits>

namespace carom::balls {
namespace {

/// Wholly beyond an edge, and not on its way back.
bool hasLeftBox(const Box& box, const Ball& ball, Vec2 travel) {
    const Vec2 beyond = ball.position - clampedInto(ball.position, {}, box.size());
    return dot(beyond, beyond) > ball.radius * ball.radius && dot(beyond, travel) > 0 &&
           dot(beyond, ball.velocity) >= 0;
}

bool pathCrosses(const Outline& wall, Vec2 end, Vec2 travel) {
    const Vec2 along = wall.to - wall.from;
    const Vec2 start = end - travel;
    const double before = cross(along, start - wall.from);
    const double after = cross(along, end - wall.from);
    return before != 0 && before * after <= 0 &&
           cross(travel, wall.from - start) * cross(travel, wall.to - start) <= 0;
}

/// From apart, one's centre went into the other and past their closest approach. The vectors are
/// the first ball's, relative to the second.
bool wentThrough(const Ball& a, const Ball& b, Vec2 end, Vec2 travel) {
    const Vec2 start = end - travel;
    return dot(start, travel) < 0 && dot(end, travel) > 0 && length(start) >= a.radius + b.radius &&
           std::abs(cross(start, travel)) < std::max(a.radius, b.radius) * length(travel);
}

} // namespace

std::optional<std::string> findEscape(const NaiveBodies& bodies) {
    const World& world = bodies.world;
    double smallestRadius = std::numeric_limits<double>::infinity();
    for (const Ball& ball : world.balls)
        smallestRadius = std::min(smallestRadius, ball.radius);
    // Going through a ball takes √3 of the smaller radius, and the faster ball covers half of that.
    const double leastTravel = 0.86 * smallestRadius;

    std::optional<std::string> escape;
    for (std::size_t index = 0; index < world.balls.size() && !escape; ++index) {
        const Ball& ball = world.balls[index];
        const Vec2 travel = bodies.travel[index];
        const double distance = length(travel);
        if (world.box.edges == Edges::Walls && hasLeftBox(world.box, ball, travel))
            return fmt::format("Ball {} has passed through the side of the box.", ball.id);
        const auto through = [&](std::string_view kind, std::size_t number) {
            escape = fmt::format("Ball {} has passed through {} {}: it moved {:.3g} m in one step.",
                                 ball.id, kind, number, distance);
            return true;
        };
        bodies.surfaces->forEachNear(ball.position, distance, [&](Surface surface) {
            const std::optional<WallId> wall = bodies.surfaces->wallOf(surface);
            if (!escape && wall &&
                pathCrosses(bodies.surfaces->outline(surface), ball.position, travel))
                through("wall", *wall);
        });
        if (distance < leastTravel)
            continue;
        bodies.ballIndex.anyNear(
            ball.position, ball.radius + 2 * distance, [&](std::size_t nearby, Vec2 shift) {
                const Ball& other = world.balls[nearby];
                return wentThrough(ball, other, ball.position + shift - other.position,
                                   travel - bodies.travel[nearby]) &&
                       through(other.fixed ? "peg" : "ball", other.id);
            });
    }
    return escape;
}

} // namespace carom::balls
