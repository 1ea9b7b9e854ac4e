#pragma once

#include "core/balls/world.h"

#include <algorithm>
#include <cmath>

namespace carom::balls {

inline Vec2 nearestOn(const Wall& segment, Vec2 point) {
    const Vec2 along = segment.to - segment.from;
    const double share = dot(point - segment.from, along) / dot(along, along);
    if (!(share > 0))
        return segment.from;
    return share < 1 ? segment.from + along * share : segment.to;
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

/// The nearest point of the rectangle from `low` to `high`.
inline Vec2 clampedInto(Vec2 point, Vec2 low, Vec2 high) {
    return {std::max(low.x, std::min(point.x, high.x)), std::max(low.y, std::min(point.y, high.y))};
}

} // namespace carom::balls
