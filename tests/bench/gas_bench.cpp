// The balls' event engine on an elastic gas, against general engines given the same start.
#include "core/balls/event/event_engine.h"
#include "tests/bench/cpu_time.h"
#include "tests/bench/peers.h"
#include "tests/support/event_worlds.h"
#include "tests/support/scenes.h"

#include <benchmark/benchmark.h>

namespace {

using namespace carom;
using balls::World;

constexpr int framesPerSecond = 60;

World gasOf(const benchmark::State& state) {
    return test::latticeGas(static_cast<int>(state.range(0)), 0.3, balls::Edges::Walls);
}

/// The two take turns, a second at a time, so that both meet the same load on the machine. The
/// event engine's time includes its set-up, and the peer's does not.
void against(benchmark::State& state, std::unique_ptr<bench::Peer> (*makePeer)(const World&)) {
    constexpr int seconds = 5;
    const World start = gasOf(state);
    for ([[maybe_unused]] auto round : state) {
        const auto peer = makePeer(start);
        std::unique_ptr<balls::BallEngine> engine;
        double ours = bench::cpuSeconds([&] { engine = balls::makeEventEngine(start); });
        double theirs = 0;
        for (int second = 1; second <= seconds; ++second) {
            ours += bench::cpuSeconds([&] { test::advanceFully(*engine, Goal::atTime(second)); });
            theirs += bench::cpuSeconds([&] { peer->step(framesPerSecond); });
        }
        state.counters["times_faster"] = theirs / ours;
        state.counters["event_ms_per_frame"] = 1e3 * ours / (seconds * framesPerSecond);
        state.counters["peer_ms_per_frame"] = 1e3 * theirs / (seconds * framesPerSecond);
        state.counters["event_drift"] = energyDrift(engine->world());
        state.counters["peer_drift"] = energyDrift(peer->world());
    }
}

double nanosecondsPerCollision(balls::BallEngine& engine) {
    constexpr int collisions = 500'000;
    const Goal goal = Goal::atCollision(engine.place().collisions + collisions);
    const double seconds = bench::cpuSeconds([&] { test::advanceFully(engine, goal); });
    return 1e9 * seconds / collisions;
}

void scaling(benchmark::State& state) {
    const World start = gasOf(state);
    for ([[maybe_unused]] auto round : state) {
        std::unique_ptr<balls::BallEngine> engine;
        state.counters["load_ms"] =
            1e3 * bench::cpuSeconds([&] { engine = balls::makeEventEngine(start); });
        // Or the largest gas would be timed as a lattice, with more crossings to each collision.
        test::advanceFully(*engine, Goal::atCollision(static_cast<int>(state.range(0))));
        state.counters["ns_per_collision"] = nanosecondsPerCollision(*engine);
        state.counters["world_ms"] =
            1e3 * bench::cpuSeconds([&] { benchmark::DoNotOptimize(engine->world()); });
        state.counters["bytes_per_ball"] =
            static_cast<double>(engine->bytes()) / static_cast<double>(start.balls.size());
    }
}

/// The cost of a collision in a changed gas, over that in the plain one.
void unevenGas(benchmark::State& state, World (*change)(World)) {
    const World plain = gasOf(state);
    for ([[maybe_unused]] auto round : state)
        state.counters["cost_ratio"] =
            nanosecondsPerCollision(*balls::makeEventEngine(change(plain))) /
            nanosecondsPerCollision(*balls::makeEventEngine(plain));
}

World withOneBallFiftyTimesWider(World gas) {
    return test::withGiant(std::move(gas), 25, 2500);
}

World inACornerOfAHugeBox(World gas) {
    const Vec2 corner = gas.box.size();
    gas.walls = {{{corner.x, 0}, corner}, {{0, corner.y}, corner}};
    gas.box.width = gas.box.height = 1e6;
    gas.balls.push_back({{9e5, 9e5}, {}});
    return test::opened(std::move(gas));
}

World underGravity(World gas) {
    gas.conditions.forces.gravity = {0.0, -1.0};
    return test::opened(std::move(gas));
}

/// Its load balances the pressure, of 0.3 × 4/π balls to the m² at T = 4 and Z = 2.06.
World underAFreePiston(World gas) {
    const Vec2 size = gas.box.size();
    gas.box.height = 1.25 * size.y;
    gas.pistons.add(
        {.axis = balls::Axis::Y, .position = size.y, .mass = 100.0, .load = -3.15 * size.x});
    return test::opened(std::move(gas));
}

World betweenThermalWalls(World gas) {
    gas.conditions.thermostat.temperature = 4.0;
    return gas;
}

World withFriction(World gas) {
    gas.conditions.friction = {1e3, 1e3, 0.0};
    gas.conditions.restitution.tangential = 1.0;
    return gas;
}

void once(benchmark::internal::Benchmark* run) {
    run->Iterations(1)->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(against, chipmunk, bench::makeChipmunk)
    ->RangeMultiplier(10)
    ->Range(1000, 100'000)
    ->Apply(once);
BENCHMARK_CAPTURE(against, box2d, bench::makeBox2d)
    ->RangeMultiplier(10)
    ->Range(1000, 100'000)
    ->Apply(once);
BENCHMARK(scaling)->RangeMultiplier(10)->Range(1000, 1'000'000)->Apply(once);
BENCHMARK_CAPTURE(unevenGas, giant, withOneBallFiftyTimesWider)->Arg(10'000)->Apply(once);
BENCHMARK_CAPTURE(unevenGas, corner, inACornerOfAHugeBox)->Arg(10'000)->Apply(once);
BENCHMARK_CAPTURE(unevenGas, gravity, underGravity)->Arg(10'000)->Apply(once);
BENCHMARK_CAPTURE(unevenGas, piston, underAFreePiston)->Arg(10'000)->Apply(once);
BENCHMARK_CAPTURE(unevenGas, thermal, betweenThermalWalls)->Arg(10'000)->Apply(once);
BENCHMARK_CAPTURE(unevenGas, rough, withFriction)->Arg(10'000)->Apply(once);

} // namespace

BENCHMARK_MAIN();
