#pragma once

#include "core/balls/world.h"

#include <string>

/// Links as they stand in a world. How they move the balls is in step/link_forces.h.
namespace carom::balls {

/// Where a link runs. Where edges wrap, `to` is the image that is nearest to the ball.
struct LinkEnds {
    Vec2 from; ///< the centre of its ball
    Vec2 to;

    [[nodiscard]] double distance() const { return length(to - from); }
};
LinkEnds endsOf(const Link& link, const World& world);

/// From a point, in m.
double distanceTo(const Link& link, Vec2 point, const World& world);
bool isInside(const Box& box, const Link& link);

/// Whether both of its balls are in the world.
bool isAttached(const Link& link, const World& world);

/// The link with its length filled in. Throws InputError for one that does not join two different
/// things. `key` names it: "link.0".
Link checkedLink(Link link, const World& world, const std::string& key);

/// Throws InputError for a rod that does not fit its ends, or a string that does not reach them.
void checkFit(const Link& link, const World& world, const std::string& key);
/// Whether all would pass that check.
bool linksFit(const World& world);

/// Moves balls until every rod and string fits, `kept` as little as can be. Returns false, and
/// moves none, if that cannot be done or would make one overlap something.
bool settleLinks(World& world, std::optional<BallId> kept = std::nullopt);

/// J in the springs.
double elasticEnergy(const World& world);
/// s: the longest sub-step in which the springs keep time and energy. Infinite without any.
double springSpan(const World& world);

} // namespace carom::balls
