#include "tests/bench/peers.h"

namespace carom::bench {

std::array<balls::Wall, 4> boxWalls(const balls::World& world, double margin) {
    const Vec2 low{-margin, -margin};
    const Vec2 high = world.box.size() - low;
    return {{{low, {high.x, low.y}},
             {{high.x, low.y}, high},
             {high, {low.x, high.y}},
             {{low.x, high.y}, low}}};
}

} // namespace carom::bench
