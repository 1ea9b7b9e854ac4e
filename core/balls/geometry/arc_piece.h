#pragma once

#include "core/balls/geometry/shape.h"

namespace carom::balls {

/// The two faces of a short stretch of a thin, curved wall. The wall's ends are Circles.
struct ArcPiece {
    Vec2 centre;
    double radius = 0;
    Vec2 from; ///< unit vectors from the centre, anticlockwise and well under a half turn apart
    Vec2 to;
    double seam = 0;

    [[nodiscard]] Separation separation(Vec2 ball) const {
        const Vec2 offset = ball - centre;
        const double distance = length(offset);
        if (distance == 0)
            return {centre + from * radius, -from, radius};
        const Vec2 outward = offset / distance;
        const double side = distance < radius ? -1 : 1;
        return {centre + outward * radius, outward * side, (distance - radius) * side,
                side / distance};
    }

    [[nodiscard]] bool covers(Vec2 ball) const { return start().holds(ball) && end().holds(ball); }

    [[nodiscard]] double timeOfTouch(const Flight& ball, Vec2 acceleration, double ballRadius,
                                     double horizon) const {
        const auto [first, last, bulge] = outline();
        if (staysClear(ball, acceleration, length(last - first) / 2 + bulge + ballRadius,
                       (first + last) / 2, horizon))
            return never;
        double soonest = never;
        for (const double side : {1.0, -1.0}) {
            const double reach = radius + side * ballRadius;
            if (reach <= 0)
                continue;
            for (const double seconds :
                 timesToCircle(ball, acceleration, centre, reach, side, horizon)) {
                const Vec2 then = ball.after(seconds, acceleration).position;
                if (seconds < soonest && (length(then - centre) - radius) * side >= 0 &&
                    covers(then))
                    soonest = seconds;
            }
        }
        return soonest;
    }

    [[nodiscard]] double timeToLeave(const Flight& ball, Vec2 acceleration) const {
        return std::min(start().timeToLeave(ball, acceleration),
                        end().timeToLeave(ball, acceleration));
    }

    [[nodiscard]] Outline outline() const {
        return {centre + from * radius, centre + to * radius, radius * (1 - length(from + to) / 2)};
    }

    void narrow(Wedge& wedge, Vec2 point) const {
        const Vec2 outward = (point - centre) / radius;
        wedge.narrow(separation(point).distance, {-outward.y, outward.x}, start().depthOf(point),
                     end().depthOf(point), seam);
    }

private:
    [[nodiscard]] HalfPlane start() const { return {centre, {-from.y, from.x}, seam}; }
    [[nodiscard]] HalfPlane end() const { return {centre, {to.y, -to.x}, seam}; }
};

} // namespace carom::balls
