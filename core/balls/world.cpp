#include "core/balls/world.h"

#include <algorithm>

namespace carom::balls {

const Ball* World::find(BallId id) const {
    const auto found = std::ranges::lower_bound(balls, id, {}, &Ball::id);
    return found != balls.end() && found->id == id ? &*found : nullptr;
}

BallId World::firstMovingBall() const {
    const auto found = std::ranges::find(balls, false, &Ball::fixed);
    return found != balls.end() ? found->id : nextId;
}

bool World::conservesMomentum() const {
    return isUnbounded() && std::ranges::none_of(balls, &Ball::fixed);
}

bool World::isUnbounded() const {
    return box.edges == Edges::Wrap && walls.empty() && arcs.empty() &&
           std::ranges::all_of(links, [](const Link& link) { return link.other.has_value(); });
}

} // namespace carom::balls
