#pragma once

#include "core/balls/geometry/shape.h"

namespace carom::balls {

/// A side of the box: endless, along an axis, and solid behind.
struct Side {
    Vec2 corner;
    Vec2 normal;

    [[nodiscard]] Separation separation(Vec2 centre) const {
        return {normal.x != 0 ? Vec2{corner.x, centre.y} : Vec2{centre.x, corner.y}, normal,
                dot(centre - corner, normal)};
    }
    [[nodiscard]] static bool covers(Vec2 /*centre*/) { return true; }
    [[nodiscard]] double timeOfTouch(const Flight& ball, Vec2 acceleration, double radius,
                                     double /*horizon*/) const {
        return timeToLine(ball, acceleration, radius, corner, normal);
    }
    [[nodiscard]] static double timeToLeave(const Flight& /*ball*/, Vec2 /*acceleration*/) {
        return never;
    }
    [[nodiscard]] Outline outline() const { return {corner, corner, never}; }
    static void narrow(Wedge& /*wedge*/, Vec2 /*point*/) {}
};

} // namespace carom::balls
