// Collision rows as CSV, against a bare loop that steps the blocks and calls to_chars.

#include "core/io/collision_csv.h"
#include "tests/bench/cpu_time.h"
#include "tests/support/scenes.h"

#include <benchmark/benchmark.h>

#include <array>
#include <charconv>
#include <cmath>

using namespace carom;

namespace {

constexpr double bigMass = 1e12;
constexpr std::uint64_t collisions = 3'141'592;

class DiscardingSink final : public Sink {
public:
    void write(std::string_view bytes) override { benchmark::DoNotOptimize(bytes.data()); }
};

/// The default start with that mass; the two kinds of collision alternate.
void bareLoop() {
    std::array<char, 512> line{};
    double time = 0, small = 1, gap = 1.5, vSmall = 0, vBig = -1;
    for (std::uint64_t n = 1; n <= collisions; ++n) {
        const bool pair = n % 2 == 1;
        const double uSmall = vSmall, uBig = vBig;
        const double wait = pair ? gap / (vSmall - vBig) : small / -vSmall;
        time += wait;
        small = pair ? small + vSmall * wait : 0;
        gap = pair ? 0 : gap + (vBig - vSmall) * wait;
        const double impulse = pair ? 2 * bigMass / (bigMass + 1) * (vBig - vSmall) : -2 * vSmall;
        vSmall += impulse;
        vBig -= pair ? impulse / bigMass : 0;

        char* const limit = line.data() + line.size();
        char* end = std::to_chars(line.data(), limit, n).ptr;
        for (const double value :
             {time, small, small + 0.5 + gap, uSmall, uBig, vSmall, vBig, std::abs(impulse),
              vSmall + bigMass * vBig, (vSmall * vSmall + bigMass * vBig * vBig) / 2}) {
            *end++ = ',';
            end = std::to_chars(end, limit, value).ptr;
        }
        benchmark::DoNotOptimize(end);
    }
}

void collisionCsv(benchmark::State& state, const char* engine) {
    const Scene scene = test::sceneWith(Experiment::Blocks, {engine, "big.mass=100^6"});
    double ours = 0;
    double bare = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        ours += bench::cpuSeconds([&] {
            Run run(Script::of(scene));
            DiscardingSink sink;
            CsvWriter csv(sink);
            if (writeCollisions(run, {}, csv) != collisions)
                state.SkipWithError("the count of rows is wrong");
            csv.flush();
        });
        bare += bench::cpuSeconds(bareLoop);
    }
    state.counters["time_vs_bare_loop"] = ours / bare;
    state.counters["ns_per_row"] =
        1e9 * ours / static_cast<double>(state.iterations() * collisions);
}

} // namespace

BENCHMARK_CAPTURE(collisionCsv, event, "engine=event")
    ->Unit(benchmark::kMillisecond)
    ->Iterations(2);
BENCHMARK_CAPTURE(collisionCsv, exact, "engine=auto")->Unit(benchmark::kMillisecond)->Iterations(2);
BENCHMARK_MAIN();
