#include "core/balls/setup.h"

#include "core/balls/checks.h"
#include "core/balls/crowding.h"
#include "core/balls/edit.h"
#include "core/balls/engines.h"
#include "core/balls/fill.h"
#include "core/balls/geometry.h"
#include "core/balls/misplaced.h"
#include "core/model/error.h"

#include <fmt/format.h>

namespace carom::balls {
namespace {

void checkTotalCount(const Setup& setup) {
    auto total = static_cast<double>(setup.balls.size());
    checkBallCount(total, "ball");
    for (std::size_t index = 0; index < setup.fills.size(); ++index) {
        total += setup.fills[index].count.value();
        checkBallCount(total, fmt::format("fill.{}.count", index));
    }
}

/// The box and all that is in it.
World placedBodies(const Setup& setup) {
    checkBox(setup.box);
    checkTotalCount(setup);
    World world;
    world.box = setup.box;
    for (const WallSetup& wall : setup.walls) {
        const Wall& added = world.walls.add({wall.from.value(), wall.to.value()});
        checkWall(added, fmt::format("wall.{}", added.id));
    }
    world.balls.reserve(setup.balls.size());
    for (const BallSetup& ball : setup.balls) {
        world.balls.push_back({ball.position.value(), ball.fixed ? Vec2{} : ball.velocity.value(),
                               ball.radius.value(), ball.mass.value(), world.nextId, ball.fixed});
        checkBall(world.balls.back(), world.box, fmt::format("ball.{}", world.nextId++));
    }
    if (!setup.allowOverlap)
        if (const std::optional<InputError> error = misplacedBody(world))
            throw InputError(*error);
    if (world.box.edges == Edges::Wrap)
        for (Ball& ball : world.balls)
            ball.position = wrappedInto(ball.position, world.box.size());
    placeFills(world, setup.fills);
    return world;
}

Number respelt(double value, const Number& before) {
    return before.value() == value ? before : Number(value);
}

Point respelt(Vec2 value, const Point& before) {
    return {respelt(value.x, before.x), respelt(value.y, before.y)};
}

std::vector<BallSetup> ballSetups(std::span<const Ball> balls, const Setup& original) {
    const BallSetup unknown;
    std::vector<BallSetup> setups;
    setups.reserve(balls.size());
    for (const Ball& ball : balls) {
        const BallSetup& before =
            ball.id < original.balls.size() ? original.balls[ball.id] : unknown;
        setups.push_back(
            {respelt(ball.position, before.position), respelt(ball.velocity, before.velocity),
             respelt(ball.radius, before.radius), respelt(ball.mass, before.mass), ball.fixed});
    }
    return setups;
}

std::vector<WallSetup> wallSetups(std::span<const Wall> walls, const Setup& original) {
    const WallSetup unknown;
    std::vector<WallSetup> setups;
    for (const Wall& wall : walls) {
        const WallSetup& before =
            wall.id < original.walls.size() ? original.walls[wall.id] : unknown;
        setups.push_back({respelt(wall.from, before.from), respelt(wall.to, before.to)});
    }
    return setups;
}

/// How many of the world's last balls are just where these fills would put them: all or none.
std::size_t ballsStillAsFilled(const World& world, std::span<const Fill> fills) {
    std::size_t count = 0;
    for (const Fill& fill : fills)
        count += static_cast<std::size_t>(fill.count.value());
    if (world.time != 0 || count == 0 || count > world.balls.size())
        return 0;
    World again = world;
    again.balls.resize(world.balls.size() - count);
    again.nextId = world.balls[again.balls.size()].id;
    try {
        placeFills(again, fills);
    } catch (const InputError&) {
        return 0; // an edit has taken their room
    }
    return again.balls == world.balls ? count : 0;
}

} // namespace

double ballCount(const Setup& setup) {
    auto count = static_cast<double>(setup.balls.size());
    for (const Fill& fill : setup.fills)
        count += fill.count.value();
    return count;
}

void validate(const Setup& setup, const Settings& settings) {
    startWorld(setup, settings);
}

World startWorld(const Setup& setup, const Settings& settings) {
    const Conditions conditions{setup.forces, settings.restitution, setup.flock};
    checkConditions(conditions, settings);
    checkTimeSteps(setup, settings);
    World world = placedBodies(setup);
    if (setup.allowOverlap &&
        (settings.engine == EngineKind::Auto || settings.engine == EngineKind::Step))
        checkOverlapCount(world);
    if (setup.flock)
        checkFlockSize(world, *setup.flock);
    world.conditions = conditions;
    checkFloatRange(setup, settings);
    openLedger(world);
    return world;
}

Setup setupOf(const World& world, const Setup& original) {
    const std::size_t filled = ballsStillAsFilled(world, original.fills);
    Setup setup = original;
    setup.allowOverlap = misplacedBody(world).has_value();
    setup.box = world.box;
    setup.forces = world.conditions.forces;
    setup.flock = world.conditions.flock;
    setup.balls = ballSetups(std::span(world.balls).first(world.balls.size() - filled), original);
    setup.walls = wallSetups(world.walls, original);
    if (filled == 0)
        setup.fills.clear();
    return setup;
}

} // namespace carom::balls
