#pragma once

#include "core/balls/disc_index.h"
#include "core/balls/geometry/arc_piece.h"
#include "core/balls/geometry/circle.h"
#include "core/balls/geometry/segment.h"
#include "core/balls/geometry/side.h"
#include "core/balls/world.h"

#include <span>
#include <string_view>
#include <variant>

namespace carom::balls {

/// One image of a surface.
struct Surface {
    std::uint32_t index = 0;
    Lap lap = {};

    bool operator==(const Surface&) const = default;
};

/// Everything that a ball can hit and that does not move, as smooth pieces: first the box's left,
/// right, lower and upper side if it has them, then each wall's and arc's pieces, then the pegs.
class Surfaces {
public:
    /// What a surface is a piece of.
    struct Source {
        enum class Kind : std::uint8_t { Side, Wall, Arc, Peg };

        Kind kind = Kind::Side;
        ObjectId id = 0;
        Material material;
    };

    /// Of the balls, only the pegs count.
    Surfaces(const Box& box, std::span<const Wall> walls, std::span<const Arc> arcs,
             std::span<const Ball> balls);
    explicit Surfaces(const World& world)
        : Surfaces(world.box, world.walls, world.arcs, world.balls) {}

    [[nodiscard]] bool wraps() const { return edges_ == Edges::Wrap; }
    [[nodiscard]] Vec2 boxSize() const { return size_; }
    [[nodiscard]] Vec2 shift(Lap lap) const { return {lap.x * size_.x, lap.y * size_.y}; }
    /// How far a position has to move to be inside a wrapped box.
    [[nodiscard]] Vec2 wrapping(Vec2 position) const;
    [[nodiscard]] Vec2 wrapped(Vec2 position) const { return position + wrapping(position); }

    [[nodiscard]] std::uint32_t count() const { return static_cast<std::uint32_t>(shapes_.size()); }
    [[nodiscard]] std::uint32_t sides() const { return edges_ == Edges::Walls ? 4 : 0; }
    /// Its place in Box::sides, if it is one.
    [[nodiscard]] std::optional<std::uint32_t> sideOf(Surface surface) const {
        return surface.index < sides() ? std::optional(surface.index) : std::nullopt;
    }
    /// "the floor", "a peg" and so on.
    [[nodiscard]] std::string_view nameOf(Surface surface) const;

    [[nodiscard]] const Source& sourceOf(Surface surface) const { return sources_[surface.index]; }

    // These are a Shape's.
    [[nodiscard]] Separation separation(Surface surface, Vec2 centre) const;
    [[nodiscard]] bool covers(Surface surface, Vec2 centre) const;
    [[nodiscard]] double timeOfTouch(Surface surface, const Flight& ball, Vec2 acceleration,
                                     double radius, double horizon) const;
    [[nodiscard]] double timeToLeave(Surface surface, const Flight& ball, Vec2 acceleration) const;
    [[nodiscard]] Outline outline(Surface surface) const;

    /// Calls `visit` with each surface within `reach` of a point, which is inside a wrapped box.
    template <class Visit>
    void forEachNear(Vec2 centre, double reach, Visit visit) const {
        const bool inner =
            std::min({centre.x, centre.y, size_.x - centre.x, size_.y - centre.y}) > 2 * reach;
        for (std::uint32_t side = 0; side < sides() && !inner; ++side)
            if (separation({side}, centre).distance <= reach)
                visit(Surface{side});
        index_.anyNear(centre, reach, [&](std::size_t disc, Vec2 moved) {
            const Surface surface{static_cast<std::uint32_t>(disc) + sides(), Lap::towards(-moved)};
            if (separation(surface, centre).distance <= reach)
                visit(surface);
            return false;
        });
    }

    /// Whether the ball touches two flat surfaces that face each other along `normal`. It has no
    /// room for even one bounce between them.
    [[nodiscard]] bool pinch(Vec2 centre, double radius, Vec2 normal) const;

    [[nodiscard]] std::size_t bytes() const;

private:
    template <Shape... Kinds>
    using AnyOf = std::variant<Kinds...>;
    using AnyShape = AnyOf<Side, Segment, ArcPiece, Circle>;

    void add(const Wall& wall);
    void add(const Arc& arc);
    /// m: of a piece whose points are about that far from the origin.
    [[nodiscard]] double seamAt(double extent) const;
    /// Gives the end the wedge that the walls there leave open.
    void join(Circle& end) const;

    Edges edges_;
    Vec2 size_;
    std::vector<AnyShape> shapes_;
    std::vector<Source> sources_;
    DiscIndex index_; ///< of the discs around all but the sides
};

} // namespace carom::balls
