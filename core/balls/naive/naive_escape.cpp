#include "core/balls/naive/naive_escape.h"

#include "core/balls/nouns.h"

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

/// Whether the path ends on the other face of a thin wall than it began on.
bool pathCrosses(const Surfaces& surfaces, Surface surface, Vec2 end, Vec2 travel) {
    const Separation before = surfaces.separation(surface, end - travel);
    const Separation after = surfaces.separation(surface, end);
    const bool thin = surfaces.outline(surface).from != surfaces.outline(surface).to;
    const bool turned = before.curvature == 0 ? dot(before.normal, after.normal) < 0
                                              : before.curvature * after.curvature < 0;
    return thin && turned && before.distance > 0 &&
           surfaces.covers(surface,
                           end - travel * (after.distance / (before.distance + after.distance)));
}

/// From apart, one's centre went into the other and past their closest approach. The vectors are
/// the first ball's, relative to the second.
bool wentThrough(const Ball& a, const Ball& b, Vec2 end, Vec2 travel) {
    const Vec2 start = end - travel;
    return dot(start, travel) < 0 && dot(end, travel) > 0 && length(start) >= a.radius + b.radius &&
           std::abs(cross(start, travel)) < std::max(a.radius, b.radius) * length(travel);
}

} // namespace

std::optional<Text> findEscape(const NaiveBodies& bodies) {
    const World& world = bodies.world;
    double smallestRadius = std::numeric_limits<double>::infinity();
    for (const Ball& ball : world.balls)
        smallestRadius = std::min(smallestRadius, ball.radius);
    // Going through a ball takes √3 of the smaller radius, and the faster ball covers half of that.
    const double leastTravel = 0.86 * smallestRadius;

    std::optional<Text> escape;
    for (std::size_t index = 0; index < world.balls.size() && !escape; ++index) {
        const Ball& ball = world.balls[index];
        const Vec2 travel = bodies.travel[index];
        const double distance = length(travel);
        if (world.box.edges == Edges::Walls && hasLeftBox(world.box, ball, travel))
            return say("Ball {} has passed through the side of the box.", ball.id);
        const auto through = [&](std::string_view kind, std::size_t number) {
            escape = say("Ball {} has passed through {}: it moved {:.3g} m in one step.", ball.id,
                         nameOne(kind, number), distance);
            return true;
        };
        bodies.surfaces->forEachNear(ball.position, distance, [&](Surface surface) {
            const Surfaces::Source& source = bodies.surfaces->sourceOf(surface);
            const bool arc = source.kind == Surfaces::Source::Kind::Arc;
            if (!escape && (arc || source.kind == Surfaces::Source::Kind::Wall) &&
                pathCrosses(*bodies.surfaces, surface, ball.position, travel))
                through(arc ? "arc" : "wall", source.id);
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
