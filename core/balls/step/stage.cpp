#include "core/balls/step/stage.h"

#include "core/balls/geometry.h"

#include <utility>

namespace carom::balls::step {
namespace {

/// A gap this small, in radii, is one Newton step from rounding.
constexpr double touchingGap = 1e-9;
/// Only an exact graze converges slowly, and it halves its distance each time.
constexpr int touchIterations = 60;

/// The first time at which gap + speed t + pull t² / 2 falls to zero.
std::optional<double> firstRoot(double gap, double speed, double pull) {
    const double discriminant = speed * speed - 2 * pull * gap;
    if (discriminant < 0 || (speed >= 0 && pull >= 0))
        return std::nullopt;
    const double root = std::sqrt(discriminant);
    return speed < 0 ? 2 * gap / (root - speed) : (speed + root) / -pull;
}

} // namespace

Stage::Stage(const World& world)
    : size(world.box.size()), period(world.box.edges == Edges::Wrap ? size : Vec2{}),
      walled(world.box.edges == Edges::Walls), segments(world.walls),
      gravity(world.conditions.forces.gravity.value()),
      bodyRestitution(world.conditions.restitution.bodies.value()),
      wallRestitution(world.conditions.restitution.walls.value()) {}

Vec2 Stage::anyNormal(const Obstacle& obstacle) {
    // Varied, so that many balls on one spot spread out and do not line up.
    const Vec2 direction{obstacle.index % 4 - 1.5, obstacle.index % 7 - 3.0};
    return direction / length(direction);
}

Separation Stage::fromWall(const Obstacle& wall, Vec2 point) const {
    switch (wall.index - Obstacle::firstSide) {
    case 0:
        return {point.x, {1, 0}};
    case 1:
        return {size.x - point.x, {-1, 0}};
    case 2:
        return {point.y, {0, 1}};
    case 3:
        return {size.y - point.y, {0, -1}};
    default:
        break;
    }
    const Wall& segment = segments[wall.index - Obstacle::firstSegment];
    const Vec2 along = segment.to - segment.from;
    const Vec2 offset = point - segment.from;
    const double progress = dot(offset, along);
    if (progress <= 0)
        return fromCentre(wall, offset);
    if (progress >= dot(along, along))
        return fromCentre(wall, point - segment.to);
    const Vec2 left = Vec2{-along.y, along.x} / length(along);
    const double distance = dot(offset, left);
    return distance < 0 ? Separation{-distance, -left} : Separation{distance, left};
}

// Conservative advancement (Mirtich 1996). Every obstacle is convex, so it lies behind its tangent,
// and the path cannot touch it before it reaches that line.
std::optional<double> Stage::touchTime(const Obstacle& obstacle, const Leg& path, double radius,
                                       double limit) const {
    double time = path.since;
    for (int iteration = 0; iteration < touchIterations; ++iteration) {
        const State now = path.at(time);
        const auto [distance, normal] = separation(obstacle, now.position);
        const double gap = std::max(0.0, distance - radius);
        const double speed = dot(now.velocity, normal);
        const std::optional<double> wait = firstRoot(gap, speed, dot(path.acceleration, normal));
        if (!wait || !(time + *wait <= limit))
            return std::nullopt;
        if (time + *wait == time || (gap <= touchingGap * radius && speed <= 0))
            return time + *wait;
        time += *wait;
    }
    return time;
}

std::vector<Obstacle> Stage::wallsIn(const Bounds& area) const {
    std::vector<Obstacle> found;
    std::uint32_t index = Obstacle::firstSide;
    for (const bool reached :
         {area.low.x <= 0, area.high.x >= size.x, area.low.y <= 0, area.high.y >= size.y}) {
        if (walled && reached)
            found.push_back({index});
        ++index;
    }
    for (const Wall& segment : segments) {
        Bounds shape;
        shape.cover(segment.from, 0);
        shape.cover(segment.to, 0);
        forEachImage(period, shape, area, [&](Image image) { found.push_back({index, image}); });
        ++index;
    }
    return found;
}

Vec2 Stage::wrap(Vec2& position) const {
    if (period.x == 0)
        return {};
    const Vec2 before = std::exchange(position, wrappedInto(position, period));
    return before - position;
}

} // namespace carom::balls::step
