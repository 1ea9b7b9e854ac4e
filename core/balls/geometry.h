#pragma once

#include "core/balls/world.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace carom::balls {

inline Vec2 nearestOn(const Wall& segment, Vec2 point) {
    const Vec2 along = segment.to - segment.from;
    const double share = dot(point - segment.from, along) / dot(along, along);
    if (!(share > 0))
        return segment.from;
    return share < 1 ? segment.from + along * share : segment.to;
}

/// Whether the arc reaches that direction from its centre.
inline bool spans(const Arc& arc, double degrees) {
    const double past = std::fmod(degrees - arc.from, 360.0);
    return (past < 0 ? past + 360 : past) <= sweepOf(arc);
}

inline std::array<Vec2, 2> endsOf(const Arc& arc) {
    return {pointOn(arc, arc.from), pointOn(arc, arc.from + sweepOf(arc))};
}

inline Vec2 nearestOn(const Arc& arc, Vec2 point) {
    const Vec2 out = point - arc.centre;
    if (out != Vec2{} && spans(arc, std::atan2(out.y, out.x) * 180 / std::numbers::pi))
        return arc.centre + out * (arc.radius / length(out));
    const auto [first, last] = endsOf(arc);
    return length(first - point) <= length(last - point) ? first : last;
}

/// Its ends, and wherever between them it is farthest left, right, up or down.
inline std::vector<Vec2> extremesOf(const Arc& arc) {
    const auto [first, last] = endsOf(arc);
    std::vector<Vec2> points{first, last};
    for (const double degrees : {0.0, 90.0, 180.0, 270.0})
        if (spans(arc, degrees))
            points.push_back(pointOn(arc, degrees));
    return points;
}

/// The periodic image of a coordinate in [0, period).
template <class Real>
Real wrappedInto(Real value, Real period) {
    if (value >= 0 && value < period)
        return value;
    const Real rest = std::fmod(value, period);
    const Real image = rest < 0 ? rest + period : rest;
    return image < period ? image : 0;
}

inline Vec2 wrappedInto(Vec2 point, Vec2 size) {
    return {wrappedInto(point.x, size.x), wrappedInto(point.y, size.y)};
}

/// The shortest vector between two points, which may cross a wrapped edge.
inline Vec2 separation(const Box& box, Vec2 from, Vec2 to) {
    const Vec2 direct = to - from;
    if (box.edges != Edges::Wrap)
        return direct;
    return {std::remainder(direct.x, box.width.value()),
            std::remainder(direct.y, box.height.value())};
}

/// From a point to a fixture, in m.
double distanceTo(const auto& fixture, Vec2 point, const World& world) {
    return length(separation(world.box, point, nearestOn(fixture, point)));
}

/// The nearest point of the rectangle from `low` to `high`.
inline Vec2 clampedInto(Vec2 point, Vec2 low, Vec2 high) {
    return {std::max(low.x, std::min(point.x, high.x)), std::max(low.y, std::min(point.y, high.y))};
}

} // namespace carom::balls
