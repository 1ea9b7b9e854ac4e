#include "core/balls/world.h"

#include <algorithm>

namespace carom::balls {

const Ball* World::find(BallId id) const {
    const auto found = std::ranges::lower_bound(balls, id, {}, &Ball::id);
    return found != balls.end() && found->id == id ? &*found : nullptr;
}

} // namespace carom::balls
