// The step engine on a pile that falls and settles, and on a flock.
#include "core/balls/step/step_engine.h"
#include "tests/bench/cpu_time.h"
#include "tests/bench/peers.h"
#include "tests/support/event_worlds.h"
#include "tests/support/piles.h"
#include "tests/support/sandbox.h"
#include "tests/support/scenes.h"

#include <benchmark/benchmark.h>
#include <hwy/targets.h>
#include <oneapi/tbb/task_arena.h>

#include <string>

namespace {

using namespace carom;
using balls::World;

constexpr int framesPerSecond = 60;
constexpr int seconds = 20;

/// Always of the same depth.
World pileOf(int count) {
    return test::latticePile(count, count / 50.0);
}

/// A timed run. Runs that are compared take turns, a second at a time, so that they meet the same
/// load on the machine.
class Contender {
public:
    using Clock = double (*)(const std::function<void()>&);

    explicit Contender(const World& start, int threads = 1, Clock clock = bench::cpuSeconds)
        : engine_(start, bench::peerStep), arena_(threads), clock_(clock) {}

    void runTo(int second) {
        spent_ += clock_(
            [&] { arena_.execute([&] { test::advanceFully(engine_, Goal::atTime(second)); }); });
    }
    [[nodiscard]] double msPerFrame() const { return 1e3 * spent_ / (seconds * framesPerSecond); }
    [[nodiscard]] World world() const { return engine_.world(); }

private:
    balls::StepEngine engine_;
    tbb::task_arena arena_;
    Clock clock_;
    double spent_ = 0;
};

/// The first one's time over the second's.
double race(Contender& first, Contender& second) {
    for (int time = 1; time <= seconds; ++time) {
        first.runTo(time);
        second.runTo(time);
    }
    return first.msPerFrame() / second.msPerFrame();
}

void describe(benchmark::State& state, const std::string& name, const World& end, double ms) {
    const test::Overlaps overlaps = test::overlapsOf(end);
    state.counters[name + "_ms_per_frame"] = ms;
    state.counters[name + "_worst_overlap"] = overlaps.worst;
    state.counters[name + "_mean_overlap"] = overlaps.mean;
    state.counters[name + "_rms_speed"] = test::rmsSpeed(end);
}

void pileAgainstBox2d(benchmark::State& state, double friction) {
    World start = pileOf(10'000);
    start.conditions.friction = {friction, friction, 0.0};
    for ([[maybe_unused]] auto round : state) {
        Contender ours(start);
        const auto peer = bench::makeBox2d(start);
        double theirs = 0;
        for (int time = 1; time <= seconds; ++time) {
            ours.runTo(time);
            theirs += bench::cpuSeconds([&] { peer->step(framesPerSecond); });
        }
        const double peerMs = 1e3 * theirs / (seconds * framesPerSecond);
        state.counters["times_faster"] = peerMs / ours.msPerFrame();
        describe(state, "step", ours.world(), ours.msPerFrame());
        state.counters["step_peak_drift"] =
            ours.world().ledger.peakError / driftScale(ours.world());
        describe(state, "peer", peer->world(), peerMs);
    }
}

void pileOnTwoThreads(benchmark::State& state) {
    for ([[maybe_unused]] auto round : state) {
        Contender one(pileOf(10'000), 1, bench::wallSeconds);
        Contender two(pileOf(10'000), 2, bench::wallSeconds);
        state.counters["times_faster"] = race(one, two);
        state.counters["step_ms_per_frame"] = two.msPerFrame();
    }
}

void pileTenTimesWider(benchmark::State& state) {
    for ([[maybe_unused]] auto round : state) {
        Contender wide(pileOf(100'000));
        Contender narrow(pileOf(10'000));
        state.counters["ball_cost_ratio"] = race(wide, narrow) / 10;
        describe(state, "wide", wide.world(), wide.msPerFrame());
    }
}

void pileVectorAgainstScalar(benchmark::State& state) {
    const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    state.SetLabel(std::string(hwy::TargetName(targets.front())) + " against " +
                   hwy::TargetName(targets.back()));
    for ([[maybe_unused]] auto round : state) {
        Contender scalar(pileOf(10'000));
        Contender vector(pileOf(10'000));
        for (int time = 1; time <= seconds; ++time) {
            hwy::SetSupportedTargetsForTest(targets.back());
            scalar.runTo(time);
            hwy::SetSupportedTargetsForTest(0);
            vector.runTo(time);
        }
        state.counters["times_faster"] = scalar.msPerFrame() / vector.msPerFrame();
        state.counters["scalar_ms_per_frame"] = scalar.msPerFrame();
        state.counters["vector_ms_per_frame"] = vector.msPerFrame();
    }
}

void tenThousandBoids(benchmark::State& state) {
    World start = test::latticeGas(10'000, 0.3, balls::Edges::Wrap);
    for (balls::Ball& ball : start.balls)
        ball.radius = 0.15;
    start.conditions.flock.emplace();
    for ([[maybe_unused]] auto round : state) {
        Contender flock(start);
        for (int time = 1; time <= seconds; ++time)
            flock.runTo(time);
        state.counters["step_ms_per_frame"] = flock.msPerFrame();
        state.counters["times_real_time"] = 1e3 / framesPerSecond / flock.msPerFrame();
    }
}

BENCHMARK_CAPTURE(pileAgainstBox2d, smooth, 0)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(pileAgainstBox2d, rough, 0.5)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(pileOnTwoThreads)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(pileTenTimesWider)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(pileVectorAgainstScalar)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(tenThousandBoids)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace

BENCHMARK_MAIN();
