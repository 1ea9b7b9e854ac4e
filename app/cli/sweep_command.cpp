#include "app/cli/commands.h"

#include "app/cli/arguments.h"
#include "app/cli/outputs.h"
#include "app/cli/terminal.h"
#include "core/io/study_csv.h"
#include "core/model/error.h"

#include <fmt/format.h>

namespace carom::cli {
namespace {

std::pair<std::string, std::string> keyAndList(const std::string& variation) {
    return pairArgument("--vary", variation, '=', "KEY=LIST");
}

/// A scene may be sound only with the varied values, as when --set shrinks a box and --vary thins
/// its fill. The first row's values then stand in.
Scene sweptScene(SweepArguments arguments) {
    try {
        return sceneOf(arguments);
    } catch (const InputError&) {
        for (const std::string& variation : arguments.variations) {
            const auto [key, list] = keyAndList(variation);
            arguments.overrides.push_back(key + '=' + expandList(list).front());
        }
        return sceneOf(arguments);
    }
}

} // namespace

void sweepCommand(const SweepArguments& arguments) {
    Sweep sweep{sweptScene(arguments), {}, summaryOptionsOf(arguments, arguments.errors)};
    for (const std::string& variation : arguments.variations) {
        const auto [key, list] = keyAndList(variation);
        sweep.variations.push_back(variationOf(sweep.scene, key, list));
    }

    cancelOnInterrupt();
    Outputs outputs(arguments.scene);
    Outputs::File* file = outputs.open(arguments.out);
    std::uint64_t rows = 0;
    std::uint64_t failures = 0;
    file->writeCsv([&](CsvWriter& csv) {
        writeSweepHeader(sweep, csv);
        const auto take = [&](const SweepRow& row) {
            ++rows;
            failures += row.summary ? 0 : 1;
            writeSweepRow(sweep, row, csv);
            if (file->streaming)
                csv.finish(); // a slow sweep shows its rows as they come
        };
        runSweep(sweep, take, Progress("Sweeping", file->streaming).monitor());
    });
    outputs.commit();
    if (failures > 0)
        tell(fmt::format("{} of {} runs failed; the error column says why", failures, rows));
}

} // namespace carom::cli
