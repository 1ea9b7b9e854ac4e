#include "tests/support/event_worlds.h"

#include <numbers>
#include <random>

namespace carom::test {

using balls::Ball;
using balls::World;

World opened(World world) {
    world.nextId = 0;
    for (Ball& ball : world.balls)
        ball.id = world.nextId++;
    openLedger(world);
    return world;
}

World latticeGas(int count, double areaFraction, balls::Edges edges) {
    constexpr double pi = std::numbers::pi;
    const double side = std::sqrt(count * pi / 4 / areaFraction);
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    std::mt19937_64 generator(1);
    const auto uniform = [&] { return std::ldexp(static_cast<double>(generator() >> 11), -53); };

    World world;
    world.box = {side, side, edges};
    world.balls.reserve(static_cast<std::size_t>(count));
    for (int index = 0; index < count; ++index) {
        const auto [row, column] = std::div(index, columns);
        const double speed = 2 * std::sqrt(-2 * std::log(1 - uniform()));
        const double angle = 2 * pi * uniform();
        world.balls.push_back({Vec2{column + 0.5, row + 0.5} * (side / columns),
                               Vec2{std::cos(angle), std::sin(angle)} * speed});
    }
    const Vec2 mean = momentum(world) / count;
    for (Ball& ball : world.balls)
        ball.velocity -= mean;
    return opened(std::move(world));
}

World withGiant(World gas, double radius, double mass) {
    const Vec2 centre = gas.box.size() / 2;
    std::erase_if(gas.balls, [&](const Ball& ball) {
        return length(ball.position - centre) < radius + ball.radius;
    });
    gas.balls.push_back({centre, {}, radius, mass});
    return opened(std::move(gas));
}

} // namespace carom::test
