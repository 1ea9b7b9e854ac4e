#include "core/balls/setup.h"

#include "core/balls/checks.h"
#include "core/balls/crowding.h"
#include "core/balls/edit.h"
#include "core/balls/engines.h"
#include "core/balls/fill.h"
#include "core/balls/geometry.h"
#include "core/balls/misplaced.h"
#include "core/balls/spelling.h"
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
        const Wall& added = world.walls.add(computed(wall));
        checkWall(added, fmt::format("wall.{}", added.id));
    }
    for (const ArcSetup& arc : setup.arcs) {
        const Arc& added = world.arcs.add(computed(arc));
        checkArc(added, fmt::format("arc.{}", added.id));
    }
    world.balls.reserve(setup.balls.size());
    for (const BallSetup& ball : setup.balls) {
        Ball& added = world.balls.emplace_back(computed(ball, world.nextId++));
        if (added.fixed) {
            added.velocity = {};
            added.spin = 0;
        }
        checkBall(added, world.box, fmt::format("ball.{}", added.id));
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

/// The objects as a scene spells them. `original` is the list that gave them their ids.
template <class Objects, class ObjectSetup>
std::vector<ObjectSetup> respelt(const Objects& objects, const std::vector<ObjectSetup>& original) {
    std::vector<ObjectSetup> setups;
    setups.reserve(objects.size());
    for (const auto& object : objects)
        setups.push_back(
            spelt(object, object.id < original.size() ? original[object.id] : ObjectSetup()));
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
    const Conditions conditions{setup.forces, settings.restitution, setup.flock, setup.friction};
    checkConditions(conditions, settings);
    checkTimeSteps(setup, settings);
    World world = placedBodies(setup);
    if (setup.allowOverlap &&
        (settings.engine == EngineKind::Auto || settings.engine == EngineKind::Step))
        checkOverlapCount(world);
    if (setup.flock)
        checkFlockSize(world, *setup.flock);
    world.conditions = conditions;
    checkOwnFriction(world, settings);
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
    setup.friction = world.conditions.friction;
    setup.balls =
        respelt(std::span(world.balls).first(world.balls.size() - filled), original.balls);
    forEachFixtureList([&](const auto& list) {
        setup.*list.inSetup = respelt(world.*list.inWorld, original.*list.inSetup);
    });
    if (filled == 0)
        setup.fills.clear();
    return setup;
}

} // namespace carom::balls
