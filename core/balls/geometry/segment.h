#pragma once

#include "core/balls/geometry/shape.h"

namespace carom::balls {

/// The two faces of a thin, straight wall. Its ends are Circles.
struct Segment {
    Vec2 from;
    Vec2 to;
    Vec2 direction; ///< a unit vector
    double seam = 0;

    [[nodiscard]] Separation separation(Vec2 centre) const {
        const Vec2 left{-direction.y, direction.x};
        const double across = dot(centre - from, left);
        return {centre - left * across, across < 0 ? -left : left, std::abs(across)};
    }

    [[nodiscard]] bool covers(Vec2 centre) const {
        return start().holds(centre) && end().holds(centre);
    }

    [[nodiscard]] double timeOfTouch(const Flight& ball, Vec2 acceleration, double radius,
                                     double /*horizon*/) const {
        double first = never;
        const Vec2 left{-direction.y, direction.x};
        for (const Vec2 normal : {left, -left}) {
            const double seconds = timeToLine(ball, acceleration, radius, from, normal);
            if (seconds >= first)
                continue;
            const Vec2 centre = ball.after(seconds, acceleration).position;
            if (dot(centre - from, normal) >= 0 && covers(centre))
                first = seconds;
        }
        return first;
    }

    [[nodiscard]] double timeToLeave(const Flight& ball, Vec2 acceleration) const {
        return std::min(start().timeToLeave(ball, acceleration),
                        end().timeToLeave(ball, acceleration));
    }

    [[nodiscard]] Outline outline() const { return {from, to}; }

    void narrow(Wedge& wedge, Vec2 point) const {
        wedge.narrow(separation(point).distance, direction, start().depthOf(point),
                     end().depthOf(point), seam);
    }

private:
    [[nodiscard]] HalfPlane start() const { return {from, direction, seam}; }
    [[nodiscard]] HalfPlane end() const { return {to, -direction, seam}; }
};

} // namespace carom::balls
