#include "core/balls/space.h"

#include "core/balls/geometry.h"
#include "core/balls/piston/axial_motion.h"

#include <array>
#include <limits>

namespace carom::balls {
namespace {

/// The move that takes `centre` out to `contactDistance` from `other`, if it is nearer than that.
std::optional<Vec2> wayOutOf(Vec2 other, Vec2 centre, double contactDistance, Vec2 ifCoincident) {
    const Vec2 apart = centre - other;
    if (dot(apart, apart) >= contactDistance * contactDistance)
        return std::nullopt;
    const double distance = length(apart);
    const double depth = contactDistance - distance;
    if (depth <= touchingGap(centre, contactDistance))
        return std::nullopt;
    const bool coincident = distance <= touchingGap(centre, contactDistance);
    return coincident ? ifCoincident * (depth / length(ifCoincident)) : apart * (depth / distance);
}

} // namespace

Space::Space(const Box& box, std::span<const Wall> walls, std::span<const Arc> arcs,
             std::span<const Piston> pistons)
    : box_(box), walls_(box, walls, arcs, {}), pistons_(pistons.begin(), pistons.end()),
      discIndex_(box) {}

Space::Space(const World& world, std::span<const Ball> balls)
    : Space(world.box, world.walls, world.arcs, world.pistons) {
    for (const Ball& ball : balls)
        add(ball);
}

void Space::add(const Ball& ball) {
    discIndex_.add(ball.position, ball.radius);
}

std::optional<Obstacle> Space::obstacleTo(const Ball& ball) const {
    return obstacleAt(ball.position, ball.radius, !ball.fixed);
}

std::optional<Obstacle> Space::wallAt(Vec2 centre, double radius) const {
    for (const Piston& piston : pistons_) {
        const double above = componentOf(centre, piston.axis) - placeOf(piston);
        if (const double depth = radius - std::abs(above); depth > touchingGap(centre, radius))
            return Obstacle{Obstacle::Kind::Piston, piston.id,
                            directionOf(piston.axis) * std::copysign(depth, above)};
    }
    std::optional<Obstacle> found;
    walls_.forEachNear(centre, radius, [&](Surface surface) {
        const Separation apart = walls_.separation(surface, centre);
        const Surfaces::Source& source = walls_.sourceOf(surface);
        using Kind = Surfaces::Source::Kind;
        if (!found && source.kind != Kind::Side &&
            radius - apart.distance > touchingGap(centre, radius) && walls_.covers(surface, centre))
            found = {source.kind == Kind::Arc ? Obstacle::Kind::Arc : Obstacle::Kind::Wall,
                     source.id, apart.normal * (radius - apart.distance)};
    });
    return found;
}

std::optional<Obstacle> Space::obstacleAt(Vec2 centre, double radius, bool withWalls) const {
    if (box_.edges == Edges::Walls) {
        const Vec2 out = confined(centre, radius) - centre;
        if (out != Vec2{} && length(out) > touchingGap(centre, radius))
            return Obstacle{Obstacle::Kind::Edge, 0, out};
    }
    // Not straight up: balls poured on one spot would balance in a column.
    constexpr Vec2 slantingUp{3, 4};
    std::optional<Obstacle> found;
    discIndex_.anyNear(centre, radius, [&](std::size_t index, Vec2 shift) {
        if (const auto out = wayOutOf(discIndex_.centreOf(index), centre + shift,
                                      radius + discIndex_.radiusOf(index), slantingUp))
            found = {Obstacle::Kind::Ball, index, *out};
        return found.has_value();
    });
    return found || !withWalls ? found : wallAt(centre, radius);
}

Vec2 Space::confined(Vec2 centre, double radius) const {
    if (box_.edges == Edges::Wrap)
        return wrappedInto(centre, box_.size());
    const Vec2 margin{radius, radius};
    return box_.edges == Edges::Walls ? clampedInto(centre, margin, box_.size() - margin) : centre;
}

std::optional<Vec2> Space::pushedFree(Vec2 centre, double radius) const {
    constexpr int pushes = 40; // enough to work out of a wedge between two bodies
    for (int push = 0; push < pushes; ++push) {
        centre = confined(centre, radius);
        const std::optional<Obstacle> obstacle = obstacleAt(centre, radius, true);
        if (!obstacle)
            return centre;
        centre += obstacle->wayOut;
    }
    return std::nullopt;
}

Vec2 Space::drawnTowards(Vec2 target, Vec2 free, double radius) const {
    constexpr int halvings = 20;
    Vec2 move = separation(box_, free, target);
    for (int halving = 0; halving < halvings; ++halving) {
        move = move / 2;
        if (const Vec2 nearer = confined(free + move, radius); isFree(nearer, radius))
            free = nearer;
    }
    return free;
}

std::optional<Vec2> Space::freeOnRing(Vec2 target, double radius, double distance) const {
    constexpr std::size_t spokes = 128;
    static const std::array<Vec2, spokes> directions = [] {
        // Turned step by step, as the last bits of sin and cos depend on the processor.
        constexpr Vec2 turn{0.049067674327418015, 0.9987954562051724};
        std::array<Vec2, spokes> all{{{0, 1}}};
        for (std::size_t spoke = 1; spoke < spokes; ++spoke) {
            const Vec2 last = all[spoke - 1];
            all[spoke] = {last.x * turn.y + last.y * turn.x, last.y * turn.y - last.x * turn.x};
        }
        return all;
    }();
    std::optional<Vec2> best;
    double least = std::numeric_limits<double>::infinity();
    for (const Vec2 direction : directions) {
        Vec2 place = confined(target + direction * distance, radius);
        if (!isFree(place, radius))
            continue;
        place = drawnTowards(target, place, radius);
        if (const double away = length(separation(box_, target, place)); away < least) {
            least = away;
            best = place;
        }
    }
    return best;
}

std::optional<Vec2> Space::nearestFree(Vec2 target, double radius, double reach) const {
    target = confined(target, radius);
    if (box_.edges != Edges::Open)
        reach = std::min(reach, length(box_.size()));
    const auto away = [&](Vec2 place) { return length(separation(box_, target, place)); };

    std::optional<Vec2> best = pushedFree(target, radius);
    if (best && away(*best) <= reach)
        reach = away(*best);
    else
        best.reset();
    // Rings of trial places, as far apart as their spokes are, but no finer than a hole needs.
    constexpr double ringGrowth = 0.05;
    const double finest = radius / 4;
    for (double distance = finest; distance < reach;) {
        if (const std::optional<Vec2> found = freeOnRing(target, radius, distance))
            return found;
        distance += std::max(finest, ringGrowth * distance);
    }
    return best;
}

} // namespace carom::balls
