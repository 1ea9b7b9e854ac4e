#pragma once

#include "core/balls/step/body.h"
#include "core/balls/world.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

namespace carom::balls::step {

/// Which copy of a wrapped box something lies in.
struct Image {
    std::int16_t x = 0;
    std::int16_t y = 0;

    bool operator==(const Image&) const = default;
};

/// What a body may touch: another body, one of the box's four sides, or a segment.
struct Obstacle {
    static constexpr std::uint32_t firstSide = 1U << 31;
    static constexpr std::uint32_t firstSegment = firstSide + 4;

    std::uint32_t index = 0;
    Image image = {};

    [[nodiscard]] bool isBody() const { return index < firstSide; }
    [[nodiscard]] bool isSegment() const { return index >= firstSegment; }
    [[nodiscard]] bool isSide() const { return !isBody() && !isSegment(); }
};

/// A rectangle with sides along the axes; at first empty.
struct Bounds {
    static constexpr double endless = std::numeric_limits<double>::infinity();
    Vec2 low{endless, endless};
    Vec2 high{-endless, -endless};

    void cover(Vec2 centre, double radius) {
        low = {std::min(low.x, centre.x - radius), std::min(low.y, centre.y - radius)};
        high = {std::max(high.x, centre.x + radius), std::max(high.y, centre.y + radius)};
    }
    [[nodiscard]] bool meets(const Bounds& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
               other.low.y <= high.y;
    }
};

/// Calls `visit` with each image in which `shape` meets `area`. A zero period means no wrapping.
template <class Visit>
void forEachImage(Vec2 period, const Bounds& shape, const Bounds& area, const Visit& visit) {
    if (period.x == 0) {
        if (shape.meets(area))
            visit(Image{});
        return;
    }
    constexpr double furthest = 4; // nothing reaches across more than a box in a sub-step
    const auto count = [&](double laps) { return std::clamp(laps, -furthest, furthest); };
    const auto first = [&](double laps) { return static_cast<int>(std::ceil(count(laps))); };
    const auto last = [&](double laps) { return static_cast<int>(std::floor(count(laps))); };
    const Vec2 from = area.low - shape.high;
    const Vec2 to = area.high - shape.low;
    for (int x = first(from.x / period.x); x <= last(to.x / period.x); ++x)
        for (int y = first(from.y / period.y); y <= last(to.y / period.y); ++y)
            visit(Image{static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)});
}

inline Vec2 shiftOf(Image image, Vec2 period) {
    return {image.x * period.x, image.y * period.y};
}

struct Separation {
    double distance = 0; ///< m from the obstacle's centre or line
    Vec2 normal;         ///< away from the obstacle
};

/// The fixed part of a world, and its geometry.
struct Stage {
    explicit Stage(const World& world);

    /// `point` is measured from a body's centre, or in a wall's own image of the box.
    [[nodiscard]] Separation separation(const Obstacle& obstacle, Vec2 point) const {
        return obstacle.isBody() ? fromCentre(obstacle, point) : fromWall(obstacle, point);
    }

    /// When, up to `limit`, the path first comes within `radius` of the obstacle and is not moving
    /// away. The path is measured as the point above.
    [[nodiscard]] std::optional<double> touchTime(const Obstacle& obstacle, const Leg& path,
                                                  double radius, double limit) const;

    /// The sides and segments that may lie in the area.
    [[nodiscard]] std::vector<Obstacle> wallsIn(const Bounds& area) const;

    [[nodiscard]] Vec2 shift(const Obstacle& obstacle) const {
        return shiftOf(obstacle.image, period);
    }

    /// Moves a position into a wrapped box, and returns what it took off.
    Vec2 wrap(Vec2& position) const;

    Vec2 size;
    Vec2 period; ///< the size when edges wrap, or else zero
    bool walled;
    std::vector<Wall> segments;
    Vec2 gravity;
    double bodyRestitution;
    double wallRestitution;

private:
    static Separation fromCentre(const Obstacle& obstacle, Vec2 offset) {
        const double distance = length(offset);
        return {distance, distance > 0 ? offset * (1 / distance) : anyNormal(obstacle)};
    }
    static Vec2 anyNormal(const Obstacle& obstacle);
    [[nodiscard]] Separation fromWall(const Obstacle& wall, Vec2 point) const;
};

} // namespace carom::balls::step
