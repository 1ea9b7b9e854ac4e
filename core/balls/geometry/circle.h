#pragma once

#include "core/balls/geometry/shape.h"

namespace carom::balls {

/// A peg, or with no radius a wall's end. An end counts only in the wedge that none of the walls
/// which meet there covers, so a joint is one surface.
struct Circle {
    Vec2 centre;
    double radius = 0;
    std::vector<HalfPlane> wedge = {};

    [[nodiscard]] Separation separation(Vec2 ball) const {
        const Vec2 offset = ball - centre;
        const double distance = length(offset);
        if (distance == 0) // there is no nearest way out, so any will do
            return {centre + Vec2{0, radius}, {0, 1}, -radius};
        const Vec2 normal = offset / distance;
        return {centre + normal * radius, normal, distance - radius, 1 / distance};
    }

    [[nodiscard]] bool covers(Vec2 ball) const {
        return std::ranges::all_of(wedge, [&](const HalfPlane& side) { return side.holds(ball); });
    }

    [[nodiscard]] double timeOfTouch(const Flight& ball, Vec2 acceleration, double ballRadius,
                                     double horizon) const {
        const double reach = radius + ballRadius;
        if (staysClear(ball, acceleration, reach, centre, horizon))
            return never;
        const double seconds = timeToDisc(ball, acceleration, reach, centre, horizon);
        return seconds < never && covers(ball.after(seconds, acceleration).position) ? seconds
                                                                                     : never;
    }

    [[nodiscard]] double timeToLeave(const Flight& ball, Vec2 acceleration) const {
        double first = never;
        for (const HalfPlane& side : wedge)
            first = std::min(first, side.timeToLeave(ball, acceleration));
        return first;
    }

    [[nodiscard]] Outline outline() const { return {centre, centre, radius}; }
    static void narrow(Wedge& /*wedge*/, Vec2 /*point*/) {}
};

} // namespace carom::balls
