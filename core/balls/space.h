#pragma once

#include "core/balls/geometry/surfaces.h"

#include <optional>
#include <span>

namespace carom::balls {

/// What is in a disc's way.
struct Obstacle {
    enum class Kind { Edge, Wall, Arc, Piston, Ball };

    Kind kind = Kind::Edge;
    std::size_t index = 0; ///< a fixture's id, or the ball's place in the order of adding
    Vec2 wayOut;           ///< the shortest move that leaves the disc only touching it
};

/// Which places in the box are taken. Touching, give or take rounding, is not overlapping.
class Space {
public:
    Space(const Box& box, std::span<const Wall> walls, std::span<const Arc> arcs,
          std::span<const Piston> pistons = {});
    /// With the world's box, walls, arcs and pistons, and only these balls.
    explicit Space(const World& world, std::span<const Ball> balls = {});

    void add(const Ball& ball);

    /// Something that the ball overlaps, or the edge it lies beyond. A peg may sit on a wall.
    [[nodiscard]] std::optional<Obstacle> obstacleTo(const Ball& ball) const;
    [[nodiscard]] std::optional<Obstacle> wallAt(Vec2 centre, double radius) const;
    [[nodiscard]] bool isFree(Vec2 centre, double radius) const {
        return !obstacleAt(centre, radius, true);
    }

    /// The nearest free place that a search of bounded cost finds within `reach` of the target. It
    /// is exact beside one obstacle, and may overlook a distant hole that is a tight fit.
    [[nodiscard]] std::optional<Vec2> nearestFree(Vec2 target, double radius, double reach) const;

    /// The nearest centre that the box's edges allow, or its wrapped image.
    [[nodiscard]] Vec2 confined(Vec2 centre, double radius) const;

private:
    [[nodiscard]] std::optional<Obstacle> obstacleAt(Vec2 centre, double radius,
                                                     bool withWalls) const;
    [[nodiscard]] std::optional<Vec2> pushedFree(Vec2 centre, double radius) const;
    [[nodiscard]] std::optional<Vec2> freeOnRing(Vec2 target, double radius, double distance) const;
    [[nodiscard]] Vec2 drawnTowards(Vec2 target, Vec2 free, double radius) const;

    Box box_;
    Surfaces walls_;
    std::vector<Piston> pistons_;
    DiscIndex discIndex_;
};

} // namespace carom::balls
