#include "core/run/sweep.h"

#include "core/model/error.h"
#include "core/model/limits.h"
#include "core/scene/parameter.h"

#include <fmt/format.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include <cmath>
#include <mutex>
#include <set>
#include <utility>

namespace carom {
namespace {

/// Finished rows may wait for a slow one before them; this many keep the other threads busy.
constexpr std::size_t rowsInFlightPerThread = 64;

/// Progress is summed in whole parts of a row, so that it ends on exactly 1.
constexpr double partsPerRow = 1024;

std::uint64_t checkedRowCount(const Sweep& sweep) {
    std::set<std::string> keys;
    Integer rows = 1;
    for (const Variation& variation : sweep.variations) {
        const std::string key = findKey(sweep.scene, variation.key).key();
        if (!keys.insert(key).second)
            throw InputError(say("{} is varied twice", key), key);
        rows *= toInteger(variation.values.size());
    }
    if (rows > toInteger(limits::csvRows))
        throw InputError(
            say("the sweep has {} rows, past the limit of 10^8 CSV rows", rows.get_str()));
    return toUint64(rows);
}

SweepRow runCombination(const Sweep& sweep, std::uint64_t index, const Monitor& monitor) {
    SweepRow row;
    row.values.resize(sweep.variations.size());
    for (std::size_t column = row.values.size(); column-- > 0;) {
        const std::vector<std::string>& values = sweep.variations[column].values;
        row.values[column] = values[index % values.size()];
        index /= values.size();
    }
    try {
        Scene scene = sweep.scene;
        for (std::size_t column = 0; column < row.values.size(); ++column)
            setKey(scene, sweep.variations[column].key, row.values[column]);
        row.summary = summarize(scene, sweep.options, monitor);
        row.summary->findings.tables = {}; // a row has only their results
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& error) {
        row.failure = messageOf(error);
    }
    return row;
}

} // namespace

Variation variationOf(const Scene& scene, std::string_view key, std::string_view list) {
    const Address address = findKey(scene, key);
    return {address.key(), expandList(list, address.parameter->range.whole)};
}

void runSweep(const Sweep& sweep, const std::function<void(SweepRow)>& take,
              const Monitor& monitor) {
    const std::uint64_t rows = checkedRowCount(sweep);
    checkOptions(sweep.scene, sweep.options);
    const auto threads = static_cast<std::size_t>(tbb::this_task_arena::max_concurrency());
    // Rows wait here for their turn, since a cancelled pipeline never frees what it was holding.
    std::vector<SweepRow> waiting(threads * rowsInFlightPerThread);
    std::uint64_t started = 0;
    std::mutex calling; // the caller's two functions run one at a time
    double partsDone = 0;
    const auto addParts = [&](double parts) {
        const std::scoped_lock lock(calling);
        partsDone += parts;
        monitor.report(partsDone / (partsPerRow * static_cast<double>(rows)));
    };
    const auto next = [&](tbb::flow_control& control) {
        monitor.check();
        if (started == rows)
            control.stop();
        return started++;
    };
    // Isolated, so that a run waiting for its own threads does not pick up a whole other run.
    const auto compute = [&](std::uint64_t index) {
        double counted = 0;
        const auto reach = [&](double fraction) {
            // A row's last part is its delivery.
            const double parts = std::floor(fraction * (partsPerRow - 1));
            if (parts > counted)
                addParts(parts - std::exchange(counted, parts));
        };
        waiting[index % waiting.size()] = tbb::this_task_arena::isolate(
            [&] { return runCombination(sweep, index, {monitor.cancel, reach}); });
        reach(1);
        return index;
    };
    const auto deliver = [&](std::uint64_t index) {
        {
            const std::scoped_lock lock(calling);
            take(std::move(waiting[index % waiting.size()]));
        }
        addParts(1);
    };
    tbb::parallel_pipeline(
        waiting.size(),
        tbb::make_filter<void, std::uint64_t>(tbb::filter_mode::serial_in_order, next) &
            tbb::make_filter<std::uint64_t, std::uint64_t>(tbb::filter_mode::parallel, compute) &
            tbb::make_filter<std::uint64_t, void>(tbb::filter_mode::serial_in_order, deliver));
}

} // namespace carom
