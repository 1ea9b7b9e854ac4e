#include "core/balls/link_path.h"

#include "core/balls/geometry.h"
#include "core/balls/links.h"

namespace carom::balls {

std::vector<Vec2> pathOf(const Link& link, const World& world) {
    constexpr double leastSlack = 1e-4; // of the length: less is the engine's error
    constexpr int pieces = 24;
    constexpr int bisections = 12;
    const LinkEnds ends = endsOf(link, world);
    if (link.kind != LinkKind::String || ends.distance() > (1 - leastSlack) * *link.length)
        return {ends.from, ends.to};

    const Vec2 chord = ends.to - ends.from;
    Vec2 down = world.conditions.forces.gravity.value();
    if (down == Vec2{})
        down = chord != Vec2{} ? Vec2{chord.y, -chord.x} : Vec2{0, -1};
    down = down / length(down);

    std::vector<Vec2> path(pieces + 1, ends.from);
    double least = 0;
    double most = *link.length;
    for (int round = 0; round < bisections; ++round) {
        const double sag = (least + most) / 2;
        double used = 0;
        for (std::size_t index = 1; index < path.size(); ++index) {
            const double share = static_cast<double>(index) / pieces;
            path[index] = ends.from + chord * share + down * (4 * sag * share * (1 - share));
            used += length(path[index] - path[index - 1]);
        }
        (used < *link.length ? least : most) = sag;
    }
    if (const Vec2 size = world.box.size();
        world.box.edges == Edges::Walls && clampedInto(ends.to, {}, size) == ends.to)
        for (Vec2& point : path)
            point = clampedInto(point, {}, size);
    return path;
}

} // namespace carom::balls
