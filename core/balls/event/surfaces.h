#pragma once

#include "core/balls/event/body.h"
#include "core/balls/world.h"

#include <cstddef>
#include <vector>

namespace carom::balls::event {

/// How many boxes along each axis an image in a wrapped box lies from the original.
struct Lap {
    std::int8_t x = 0;
    std::int8_t y = 0;

    static Lap of(int x, int y) {
        return {static_cast<std::int8_t>(x), static_cast<std::int8_t>(y)};
    }
    Lap operator+(Lap other) const { return of(x + other.x, y + other.y); }
    Lap operator-(Lap other) const { return of(x - other.x, y - other.y); }
    bool operator==(const Lap&) const = default;
};

/// A segment, or a peg when its two ends are one.
struct Obstacle {
    Vec2 from;
    Vec2 to;
    double radius = 0;
    Vec2 direction; ///< a unit vector; zero for a peg
};

/// One smooth piece of something fixed: a wall of the box, a side or an end of a segment, a peg.
using Surface = std::uint32_t;
inline constexpr Surface noSurface = std::numeric_limits<Surface>::max();

/// The search for the first surface that a ball hits.
struct SurfaceSearch {
    Vec2 acceleration;
    double time = never; ///< on the local clock: a horizon, then the earliest contact so far
    Surface ignored = noSurface; ///< the one that the ball lies on
    Surface surface = noSurface;

    void offer(double when, Surface which) {
        const bool earlier = when < time || (when == time && when < never && which < surface);
        if (earlier && which != ignored) {
            time = when;
            surface = which;
        }
    }
};

/// Everything that a ball can hit and that does not move.
class Surfaces {
public:
    /// The shape of a surface where a ball touches it.
    struct Touch {
        Vec2 normal;          ///< a unit vector, towards the ball
        double curvature = 0; ///< 1/m, of the path that the ball's centre would slide along
    };

    explicit Surfaces(const World& world);

    [[nodiscard]] bool wraps() const { return edges_ == Edges::Wrap; }
    [[nodiscard]] bool walled() const { return edges_ == Edges::Walls; }
    [[nodiscard]] Vec2 boxSize() const { return size_; }
    [[nodiscard]] Vec2 shift(Lap lap) const { return {lap.x * size_.x, lap.y * size_.y}; }
    [[nodiscard]] const std::vector<Obstacle>& obstacles() const { return obstacles_; }
    [[nodiscard]] Obstacle image(std::uint32_t index, Lap lap) const;

    void offerBoxWalls(const Body& body, SurfaceSearch& search) const;
    void offerObstacle(const Body& body, std::uint32_t index, Lap lap, SurfaceSearch& search) const;

    [[nodiscard]] Touch touch(Surface surface, Vec2 centre) const;
    [[nodiscard]] static bool isBoxWall(Surface surface) { return surface < boxWalls; }
    /// "the floor", "a peg" and so on.
    [[nodiscard]] std::string_view nameOf(Surface surface) const;

private:
    static constexpr Surface boxWalls = 4;

    Edges edges_;
    Vec2 size_;
    std::vector<Obstacle> obstacles_;
};

} // namespace carom::balls::event
