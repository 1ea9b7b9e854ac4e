#include "core/blocks/pi.h"
#include "tests/bench/cpu_time.h"
#include "tests/support/blocks.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>

using namespace carom;
using namespace carom::test;

namespace {

constexpr double collisionsAtRatio7 = 31'415'926;

/// The least that an event loop can do: elastic, with velocities, positions and time.
double bareLoop(double ratio) {
    const double share = 2 / (ratio + 1);
    double x = 1, gap = 1.5, v = 0, bigV = -1, time = 0;
    while (v > bigV) {
        const double toPair = gap / (v - bigV);
        x += v * toPair;
        time += toPair;
        const double closing = v - bigV;
        bigV += share * closing;
        v = bigV - closing;
        if (v >= 0)
            break;
        const double toWall = x / -v;
        gap = (bigV - v) * toWall;
        time += toWall;
        x = 0;
        v = -v;
    }
    return time;
}

double bestOfThree(const std::function<void()>& work) {
    return std::min({bench::cpuSeconds(work), bench::cpuSeconds(work), bench::cpuSeconds(work)});
}

double eventSecondsPerCollision() {
    return bestOfThree([] { blocksFrame("engine=event big.mass=100^7"); }) / collisionsAtRatio7;
}

/// Target: a ratio of at most 1.5.
void eventAgainstBareLoop(benchmark::State& state) {
    for ([[maybe_unused]] auto pass : state) {
        const double bare = bestOfThree([] {
            const volatile double ratio = 1e14;
            benchmark::DoNotOptimize(bareLoop(ratio));
        });
        const double event = eventSecondsPerCollision();
        state.counters["ns_per_collision"] = event * 1e9;
        state.counters["ratio_to_bare"] = event * collisionsAtRatio7 / bare;
    }
}
BENCHMARK(eventAgainstBareLoop)->Iterations(1)->Unit(benchmark::kMillisecond);

/// Targets, in the event engine's collisions: 3e7 for 1,000 digits and 1e9 for 10,000.
void digitsOfPi(benchmark::State& state) {
    const auto digits = static_cast<long>(state.range(0));
    const double perCollision = eventSecondsPerCollision();
    Frame end;
    for ([[maybe_unused]] auto pass : state) {
        const double seconds = bench::cpuSeconds(
            [&] { end = blocksFrame(fmt::format("big.mass=100^{}", digits - 1)); });
        state.counters["in_event_collisions"] = seconds / perCollision;
    }
    if (end.place.collisions.get_str() != blocks::piDigits(digits))
        state.SkipWithError("the count is not π");
}
BENCHMARK(digitsOfPi)
    ->Arg(1000)
    ->Arg(10'000)
    ->Arg(100'000)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

/// A jump from the start to a new time within the burst. Target: under 1 ms.
void frameInTheBurst(benchmark::State& state) {
    const auto start = blocksEngine("big.mass=100^50");
    const Rational step = powerOfTen(-53);
    Rational time = Rational(5, 2) - 1000 * step;
    for ([[maybe_unused]] auto pass : state) {
        const auto engine = start->clone();
        engine->advance(Goal::atTime(time += step), {});
        benchmark::DoNotOptimize(engine->frame());
    }
}
BENCHMARK(frameInTheBurst)->Iterations(2000)->Unit(benchmark::kMicrosecond);

/// What the plots ask of a finished run: collisions spread evenly, and the last few.
void readingsForPlots(benchmark::State& state) {
    const auto engine = blocksEngine("big.mass=100^10000");
    RandomAccess& access = *engine->randomAccess();
    const Integer total = *access.totalCollisions({});
    for ([[maybe_unused]] auto pass : state) {
        for (long i = 1; i <= 1300; ++i)
            benchmark::DoNotOptimize(access.readingsAround(total * i / 1300));
        for (long i = 200; i > 0; --i)
            benchmark::DoNotOptimize(access.readingsAround(total - 20 * i));
    }
}
BENCHMARK(readingsForPlots)->Iterations(1)->Unit(benchmark::kMillisecond);

/// Every row at a mass ratio of 100^6, from each engine.
void rowsAgainstEvent(benchmark::State& state) {
    const auto seconds = [](const std::string& engineName) {
        return bench::cpuSeconds([&] {
            const auto engine = blocksEngine("big.mass=100^6 engine=" + engineName);
            for (CollisionRows rows; engine->advance(Goal::end(), {.rows = &rows}) == Stop::Budget;)
                rows.clear();
        });
    };
    for ([[maybe_unused]] auto pass : state) {
        state.counters["exact_seconds"] = seconds("exact");
        state.counters["event_seconds"] = seconds("event");
    }
}
BENCHMARK(rowsAgainstEvent)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace

BENCHMARK_MAIN();
