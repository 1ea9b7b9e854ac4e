#include "core/balls/setup.h"

#include "core/balls/checks.h"
#include "core/balls/contact/thermal_walls.h"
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
    for (const PistonSetup& piston : setup.pistons) {
        const Piston& added = world.pistons.add(computed(piston));
        checkPiston(added, world.box, fmt::format("piston.{}", added.id));
    }
    for (const LinkSetup& link : setup.links)
        world.links.add(computed(link));
    checkFixtureCounts(world);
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
    for (Link& link : world.links) {
        const std::string key = fmt::format("link.{}", link.id);
        link = checkedLink(link, world, key);
        if (!setup.allowOverlap)
            checkFit(link, world, key);
    }
    settleLinks(world); // or else the engine takes up what little is left
    return world;
}

/// The objects as a scene spells them. `original` is the list that gave them their ids.
template <class Objects, class List>
List respelt(const Objects& objects, const List& original) {
    using ObjectSetup = typename List::value_type;
    List setups;
    std::ranges::transform(objects, std::back_inserter(setups), [&](const auto& object) {
        return spelt(object, object.id < original.size() ? original[object.id] : ObjectSetup());
    });
    return setups;
}

/// A scene names a ball by its place in the list. A length that was left out stays so while the
/// ends give it.
std::vector<LinkSetup> respeltLinks(const World& world, const std::vector<LinkSetup>& original) {
    const auto rankOf = [&](BallId id) {
        return static_cast<BallId>(world.find(id) - world.balls.data());
    };
    std::vector<Link> links = world.links;
    for (Link& link : links) {
        if (link.id < original.size() && !original[link.id].length &&
            link.length == endsOf(link, world).distance())
            link.length.reset();
        link.ball = rankOf(link.ball);
        if (link.other)
            link.other = rankOf(*link.other);
    }
    return respelt(links, original);
}

/// Those that are still to come, on a clock that starts at `now`.
std::vector<ScheduledChange> changesAfter(double now, std::vector<ScheduledChange> changes) {
    if (now == 0)
        return changes;
    std::erase_if(changes,
                  [&](const ScheduledChange& change) { return change.time.value() <= now; });
    for (ScheduledChange& change : changes)
        change.time = change.time.value() - now;
    return changes;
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
    std::ignore = setup.balls.survey(); // here, off the thread that will show the scene
}

World startWorld(const Setup& setup, const Settings& settings) {
    const Conditions conditions{setup.forces, settings.restitution, setup.flock, setup.friction,
                                setup.thermostat};
    checkConditions(conditions, settings);
    checkThermostat(setup.thermostat, setup.box);
    checkTimeSteps(setup, settings);
    World world = placedBodies(setup);
    if (setup.allowOverlap &&
        (settings.engine == EngineKind::Auto || settings.engine == EngineKind::Step))
        checkOverlapCount(world);
    if (setup.flock)
        checkFlockSize(world, *setup.flock);
    world.conditions = conditions;
    checkEngineSuits(world, settings, setup.stepDt.value());
    checkFloatRange(setup, settings);
    openLedger(world);
    return world;
}

Setup setupOf(const World& world, const Setup& original) {
    const std::size_t filled = ballsStillAsFilled(world, original.fills);
    Setup setup = original;
    setup.allowOverlap = misplacedBody(world) || !linksFit(world);
    setup.box = world.box;
    setup.forces = world.conditions.forces;
    setup.flock = world.conditions.flock;
    setup.friction = world.conditions.friction;
    setup.changes = changesAfter(world.time, original.changes);
    setup.thermostat = world.conditions.thermostat;
    if (hasThermalWalls(world) || !setup.changes.empty())
        setup.thermostat.seed = seedToGoOn(world);
    setup.balls =
        respelt(std::span(world.balls).first(world.balls.size() - filled), original.balls);
    forEachFixtureList([&](const auto& list) {
        setup.*list.inSetup = respelt(world.*list.inWorld, original.*list.inSetup);
    });
    setup.links = respeltLinks(world, original.links);
    if (filled == 0)
        setup.fills.clear();
    return setup;
}

} // namespace carom::balls
