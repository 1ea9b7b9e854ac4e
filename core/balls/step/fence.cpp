#include "core/balls/step/fence.h"

#include <algorithm>

namespace carom::balls::step {
namespace {

/// How near, in radii, a crushed ball's centre may come to a segment.
constexpr double segmentClearance = 0.5;

void stopAt(Motion& motion, Vec2 position, Vec2 normal) {
    motion.end.position = position;
    motion.end.velocity -= normal * std::min(0.0, dot(motion.end.velocity, normal));
    motion.course = std::max(motion.course, Course::Smooth);
}

void keepInBox(const Stage& stage, double radius, Motion& motion) {
    for (std::uint32_t side = Obstacle::firstSide; side < Obstacle::firstSegment; ++side) {
        const auto [distance, normal] = stage.separation({side}, motion.end.position);
        if (distance < radius)
            stopAt(motion, motion.end.position + normal * (radius - distance), normal);
    }
}

void keepOffSegment(const Stage& stage, const Obstacle& segment, double radius, Motion& motion) {
    const Vec2 from = motion.leg.start.position;
    const Leg chord{{from - stage.shift(segment), motion.end.position - from}, {}};
    if (const auto part = stage.touchTime(segment, chord, segmentClearance * radius, 1)) {
        stopAt(motion, from + chord.start.velocity * *part,
               stage.separation(segment, chord.at(*part).position).normal);
        motion.course = Course::Jolted;
    }
}

} // namespace

void fenceIn(Substep& substep) {
    const Stage& stage = substep.stage;
    // Impacts alone keep a ball in plain flight off every wall.
    const auto atRisk = [&](std::uint32_t body) {
        const Motion& motion = substep.motions[body];
        return !substep.bodies[body].fixed() &&
               (substep.steered || motion.held || motion.course != Course::Free);
    };
    inParallel(substep.strips.count(), [&](std::uint32_t strip) {
        const std::uint32_t begin = substep.strips.begin(strip);
        const std::uint32_t end = substep.strips.end(strip);
        Bounds area;
        for (std::uint32_t body = begin; body < end; ++body) {
            if (!atRisk(body))
                continue;
            Motion& motion = substep.motions[body];
            const double radius = substep.bodies[body].radius;
            const Vec2 at = motion.end.position;
            if (stage.walled &&
                std::min({at.x, at.y, stage.size.x - at.x, stage.size.y - at.y}) < radius)
                keepInBox(stage, radius, motion);
            area.cover(motion.leg.start.position, radius);
            area.cover(motion.end.position, radius);
        }
        for (const Obstacle& wall : stage.wallsIn(area))
            for (std::uint32_t body = begin; wall.isSegment() && body < end; ++body)
                if (atRisk(body))
                    keepOffSegment(stage, wall, substep.bodies[body].radius, substep.motions[body]);
    });
}

} // namespace carom::balls::step
