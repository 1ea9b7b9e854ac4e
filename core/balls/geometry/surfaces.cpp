#include "core/balls/geometry/surfaces.h"

#include "core/balls/memory.h"

#include <array>

namespace carom::balls {
namespace {

/// A wall's seam over the rounding of its ends, by which another wall may miss it and still join.
constexpr double seamInRoundings = 4;

} // namespace

Surfaces::Surfaces(const World& world)
    : edges_(world.box.edges), size_(world.box.size()), index_(world.box) {
    if (edges_ == Edges::Walls)
        shapes_ = {Side{{}, {1, 0}}, Side{size_, {-1, 0}}, Side{{}, {0, 1}}, Side{size_, {0, -1}}};
    for (const Wall& wall : world.walls) {
        const Vec2 along = wall.to - wall.from;
        const double rounding =
            4 * gapNoise(wall.from, taxicab(wall.to) + (wraps() ? taxicab(size_) : 0));
        shapes_.insert(shapes_.end(), {Segment{wall.from, wall.to, along / length(along),
                                               seamInRoundings * rounding},
                                       Circle{wall.from}, Circle{wall.to}});
        walls_.resize(count() - sides(), wall.id);
    }
    const std::uint32_t firstPeg = count();
    for (const Ball& ball : world.balls)
        if (ball.fixed)
            shapes_.emplace_back(Circle{ball.position, ball.radius});

    double halfLength = 0;
    for (std::uint32_t index = sides(); index < count(); ++index) {
        const auto [from, to, radius] = outline({index});
        // An end is filed at its wall's size, as the index has no level for a point.
        if (const double around = length(to - from) / 2 + radius; around > 0)
            halfLength = around;
        index_.add((from + to) / 2, halfLength);
    }
    for (std::uint32_t index = sides(); index < firstPeg; ++index)
        if (auto* end = std::get_if<Circle>(&shapes_[index]))
            join(*end);
}

void Surfaces::join(Circle& end) const {
    const double reach = 32 * gapNoise(end.centre, taxicab(size_));
    index_.anyNear(end.centre, reach, [&](std::size_t disc, Vec2 moved) {
        const auto* wall = std::get_if<Segment>(&shapes_[disc + sides()]);
        if (wall == nullptr)
            return false;
        const Vec2 point = end.centre + moved;
        const double rounding = wall->seam / seamInRoundings;
        const double behind = dot(point - wall->from, wall->direction);
        const double ahead = dot(wall->to - point, wall->direction);
        if (wall->separation(point).distance > rounding || std::min(behind, ahead) < -rounding)
            return false;
        if (ahead > rounding)
            end.wedge.push_back({end.centre, -wall->direction, wall->seam});
        if (behind > rounding)
            end.wedge.push_back({end.centre, wall->direction, wall->seam});
        return false;
    });
}

Vec2 Surfaces::wrapping(Vec2 position) const {
    const auto along = [](double coordinate, double period) {
        return 0 <= coordinate && coordinate < period ? 0
                                                      : -period * std::floor(coordinate / period);
    };
    return wraps() ? Vec2{along(position.x, size_.x), along(position.y, size_.y)} : Vec2{};
}

std::string_view Surfaces::nameOf(Surface surface) const {
    constexpr std::array<std::string_view, 4> sideNames{"the left wall", "the right wall",
                                                        "the floor", "the ceiling"};
    if (surface.index < sides())
        return sideNames[surface.index];
    return wallOf(surface) ? "a wall" : "a peg";
}

std::optional<WallId> Surfaces::wallOf(Surface surface) const {
    const std::size_t piece = surface.index - sides();
    return piece < walls_.size() ? std::optional(walls_[piece]) : std::nullopt;
}

Separation Surfaces::separation(Surface surface, Vec2 centre) const {
    Separation apart =
        std::visit([&](const auto& shape) { return shape.separation(centre - shift(surface.lap)); },
                   shapes_[surface.index]);
    apart.point += shift(surface.lap);
    return apart;
}

bool Surfaces::covers(Surface surface, Vec2 centre) const {
    return std::visit([&](const auto& shape) { return shape.covers(centre - shift(surface.lap)); },
                      shapes_[surface.index]);
}

double Surfaces::timeOfTouch(Surface surface, const Flight& ball, Vec2 acceleration, double radius,
                             double horizon) const {
    const Flight seen{ball.position - shift(surface.lap), ball.velocity};
    return std::visit(
        [&](const auto& shape) { return shape.timeOfTouch(seen, acceleration, radius, horizon); },
        shapes_[surface.index]);
}

double Surfaces::timeToLeave(Surface surface, const Flight& ball, Vec2 acceleration) const {
    const Flight seen{ball.position - shift(surface.lap), ball.velocity};
    return std::visit([&](const auto& shape) { return shape.timeToLeave(seen, acceleration); },
                      shapes_[surface.index]);
}

Outline Surfaces::outline(Surface surface) const {
    const auto [from, to, radius] =
        std::visit([](const auto& shape) { return shape.outline(); }, shapes_[surface.index]);
    return {from + shift(surface.lap), to + shift(surface.lap), radius};
}

bool Surfaces::pinch(Vec2 centre, double radius, Vec2 normal) const {
    int facing = 0;
    centre = wrapped(centre);
    forEachNear(centre, radius + 2 * touchingGap(centre, radius), [&](Surface surface) {
        const Separation apart = separation(surface, centre);
        if (apart.curvature == 0 && std::abs(cross(apart.normal, normal)) <= touchingShare &&
            covers(surface, centre))
            facing |= dot(apart.normal, normal) > 0 ? 1 : 2;
    });
    return facing == 3;
}

std::size_t Surfaces::bytes() const {
    return bytesOf(shapes_, walls_) + index_.bytes();
}

} // namespace carom::balls
