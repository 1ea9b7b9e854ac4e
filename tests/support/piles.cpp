#include "tests/support/piles.h"

#include "core/balls/disc_index.h"
#include "tests/support/event_worlds.h"

#include <algorithm>
#include <random>

namespace carom::test {

balls::World latticePile(int count, double width) {
    constexpr double pitch = 1.25;
    const int columns = static_cast<int>(width / pitch);
    std::mt19937 random(1);
    const auto jitter = [&] { return (static_cast<double>(random()) / 0x1p32 - 0.5) * 0.2; };
    balls::World world;
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const Vec2 site{(index % columns + 0.5) * pitch, (row + 0.5) * pitch};
        world.balls.push_back({site + Vec2{jitter(), jitter()}, {}});
    }
    world.box.width = width;
    world.box.height = world.balls.back().position.y + 10;
    world.conditions.forces.gravity = {0.0, -9.81};
    world.conditions.restitution = {0.5, 0.5};
    return opened(std::move(world));
}

Overlaps overlapsOf(const balls::World& world) {
    Overlaps overlaps;
    double count = 0;
    balls::DiscIndex earlier(world.box);
    for (const balls::Ball& ball : world.balls) {
        earlier.anyNear(ball.position, ball.radius, [&](std::size_t index, Vec2 shift) {
            const balls::Ball& other = world.balls[index];
            const double depth =
                ball.radius + other.radius - length(ball.position + shift - other.position);
            if (depth > 0) {
                const double overlap = depth / std::min(ball.radius, other.radius);
                overlaps.worst = std::max(overlaps.worst, overlap);
                overlaps.mean += (overlap - overlaps.mean) / ++count;
            }
            return false;
        });
        earlier.add(ball.position, ball.radius);
    }
    return overlaps;
}

} // namespace carom::test
