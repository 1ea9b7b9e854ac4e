#include "core/balls/geometry/surfaces.h"

#include "core/balls/memory.h"
#include "core/model/text.h"

#include <array>

namespace carom::balls {
namespace {

/// An arc is cut into pieces of this many degrees at most, which a grid can file by their chords.
constexpr double longestPiece = 30;

} // namespace

Surfaces::Surfaces(const Box& box, std::span<const Wall> walls, std::span<const Arc> arcs,
                   std::span<const Ball> balls)
    : edges_(box.edges), size_(box.size()), index_(box) {
    if (edges_ == Edges::Walls)
        shapes_ = {Side{{}, {1, 0}}, Side{size_, {-1, 0}}, Side{{}, {0, 1}}, Side{size_, {0, -1}}};
    for (ObjectId side = 0; side < sides(); ++side)
        sources_.push_back({Source::Kind::Side, side, computedMaterial(box.sides[side])});
    for (const Wall& wall : walls) {
        add(wall);
        sources_.resize(count(), {Source::Kind::Wall, wall.id, wall.material});
    }
    for (const Arc& arc : arcs) {
        add(arc);
        sources_.resize(count(), {Source::Kind::Arc, arc.id, arc.material});
    }
    const std::uint32_t firstPeg = count();
    for (const Ball& ball : balls) {
        if (!ball.fixed)
            continue;
        shapes_.emplace_back(Circle{ball.position, ball.radius});
        sources_.push_back({Source::Kind::Peg, ball.id, ball.material});
    }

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

void Surfaces::add(const Wall& wall) {
    const Vec2 along = wall.to - wall.from;
    shapes_.insert(shapes_.end(), {Segment{wall.from, wall.to, along / length(along),
                                           seamAt(taxicab(wall.from) + taxicab(wall.to))},
                                   Circle{wall.from}, Circle{wall.to}});
}

void Surfaces::add(const Arc& arc) {
    const double sweep = sweepOf(arc);
    const auto pieces = static_cast<int>(std::ceil(sweep / longestPiece));
    Vec2 from = Polar{1.0, arc.from}.value();
    for (int piece = 1; piece <= pieces; ++piece) {
        const Vec2 to =
            Polar{1.0, arc.from + (piece == pieces ? sweep : sweep * piece / pieces)}.value();
        shapes_.emplace_back(ArcPiece{arc.centre, arc.radius, from, to,
                                      seamAt(2 * taxicab(arc.centre) + 4 * arc.radius)});
        from = to;
    }
    if (sweep < 360)
        shapes_.insert(shapes_.end(),
                       {Circle{pointOn(arc, arc.from)}, Circle{pointOn(arc, arc.from + sweep)}});
}

double Surfaces::seamAt(double extent) const {
    return seamInRoundings * 4 * gapNoise(wraps() ? size_ : Vec2{}, extent);
}

void Surfaces::join(Circle& end) const {
    Wedge wedge{end.centre};
    index_.anyNear(end.centre, seamAt(taxicab(end.centre)), [&](std::size_t disc, Vec2 moved) {
        std::visit([&](const auto& shape) { shape.narrow(wedge, end.centre + moved); },
                   shapes_[disc + sides()]);
        return false;
    });
    end.wedge = std::move(wedge.sides);
}

Vec2 Surfaces::wrapping(Vec2 position) const {
    const auto along = [](double coordinate, double period) {
        return 0 <= coordinate && coordinate < period ? 0
                                                      : -period * std::floor(coordinate / period);
    };
    return wraps() ? Vec2{along(position.x, size_.x), along(position.y, size_.y)} : Vec2{};
}

std::string_view Surfaces::nameOf(Surface surface) const {
    constexpr std::array<std::string_view, 4> sideNames{phrase("the left wall"),
                                                        phrase("the right wall"),
                                                        phrase("the floor"), phrase("the ceiling")};
    constexpr std::array<std::string_view, 4> kindNames{"", phrase("a wall"), phrase("an arc"),
                                                        phrase("a peg")};
    return surface.index < sides() ? sideNames[surface.index]
                                   : kindNames[static_cast<std::size_t>(sourceOf(surface).kind)];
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
    return bytesOf(shapes_, sources_) + index_.bytes();
}

} // namespace carom::balls
