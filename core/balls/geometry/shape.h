#pragma once

#include "core/balls/geometry/contact_time.h"

#include <concepts>
#include <vector>

namespace carom::balls {

/// Where a ball's centre is, seen from a surface.
struct Separation {
    Vec2 point;          ///< the nearest of the surface
    Vec2 normal;         ///< a unit vector, towards the centre
    double distance = 0; ///< m
    double curvature =
        0; ///< 1/m, of the path that the centre would slide along; below 0 in a hollow
};

/// The points within `radius` of a segment, which hold the whole surface.
struct Outline {
    Vec2 from;
    Vec2 to;
    double radius = 0;
};

/// The points on one side of a line, give or take `seam` metres: what bounds a piece.
struct HalfPlane {
    Vec2 point;
    Vec2 inward; ///< a unit vector
    double seam = 0;

    [[nodiscard]] double depthOf(Vec2 centre) const { return dot(centre - point, inward); }
    [[nodiscard]] bool holds(Vec2 centre) const { return depthOf(centre) >= -allowance(centre); }
    [[nodiscard]] double timeToLeave(const Flight& ball, Vec2 acceleration) const {
        return timeToClose(depthOf(ball.position) + 2 * allowance(ball.position),
                           dot(ball.velocity, inward), dot(acceleration, inward));
    }

private:
    [[nodiscard]] double allowance(Vec2 centre) const { return seam + 4 * gapNoise(centre, 0); }
};

/// A piece's seam over the rounding of its points, by which a wall may miss it and still join it.
inline constexpr double seamInRoundings = 4;

/// The directions from a wall's end that none of the walls which meet there covers.
struct Wedge {
    Vec2 tip;
    std::vector<HalfPlane> sides = {};

    /// For a piece that passes at that distance, and goes on for `ahead` metres along `onward` and
    /// for `behind` against it.
    void narrow(double distance, Vec2 onward, double behind, double ahead, double seam) {
        const double rounding = seam / seamInRoundings;
        if (distance > rounding || std::min(behind, ahead) < -rounding)
            return;
        if (ahead > rounding)
            sides.push_back({tip, -onward, seam});
        if (behind > rounding)
            sides.push_back({tip, onward, seam});
    }
};

/// One smooth piece of something fixed. Where two pieces meet, each covers its own side of the
/// seam and a little more, so that nothing slips between them.
template <class Kind>
concept Shape = requires(const Kind shape, Vec2 centre, Flight ball, Vec2 acceleration,
                         double radius, double horizon, Wedge wedge) {
    { shape.separation(centre) } -> std::same_as<Separation>;
    /// Whether a ball there would meet this piece, and not the next.
    { shape.covers(centre) } -> std::same_as<bool>;
    /// Seconds until the ball meets it. Any time past the horizon may come as `never`.
    { shape.timeOfTouch(ball, acceleration, radius, horizon) } -> std::same_as<double>;
    /// Seconds until it no longer covers the ball.
    { shape.timeToLeave(ball, acceleration) } -> std::same_as<double>;
    { shape.outline() } -> std::same_as<Outline>;
    /// Takes what it covers out of the wedge of a wall's end at that point, if that lies on it.
    shape.narrow(wedge, centre);
};

} // namespace carom::balls
