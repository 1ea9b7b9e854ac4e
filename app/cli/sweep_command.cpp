#include "app/cli/commands.h"

#include "app/cli/arguments.h"
#include "app/cli/outputs.h"
#include "app/cli/sweep_plots.h"
#include "app/cli/terminal.h"
#include "core/io/study_csv.h"
#include "core/model/error.h"

#include <fmt/format.h>

namespace carom::cli {
namespace {

struct SweptScene {
    Scene scene;
    std::optional<InputError> fault;
};

/// A scene may be sound only with the varied values, as when --set shrinks a box and --vary thins
/// its fill. So a fault between its values counts only if every run meets it.
SweptScene sweptScene(const SweepArguments& arguments) {
    try {
        return {sceneOf(arguments), std::nullopt};
    } catch (const InputError& error) {
        return {uncheckedSceneOf(arguments).scene, error};
    }
}

} // namespace

void sweepCommand(const SweepArguments& arguments) {
    SweptScene swept = sweptScene(arguments);
    Sweep sweep{std::move(swept.scene), {}, summaryOptionsOf(arguments)};
    for (const std::string& variation : arguments.variations) {
        const auto [key, list] = pairArgument("--vary", variation, '=', "KEY=LIST");
        sweep.variations.push_back(variationOf(sweep.scene, key, list));
    }

    cancelOnInterrupt();
    Outputs outputs(arguments.scene);
    Outputs::File* file = outputs.open(arguments.out);
    SweepPlots plots(arguments, sweep, outputs);
    std::uint64_t rows = 0;
    std::uint64_t timedOut = 0;
    std::uint64_t failures = 0;
    file->writeCsv([&](CsvWriter& csv) {
        writeSweepHeader(sweep, csv);
        const auto take = [&](const SweepRow& row) {
            ++rows;
            failures += row.summary ? 0 : 1;
            timedOut += row.summary && row.summary->report.outcome == Outcome::Time ? 1U : 0U;
            plots.take(row);
            if (swept.fault &&
                (row.summary ||
                 !std::string_view(swept.fault->what()).ends_with(row.failure.english())))
                swept.fault.reset();
            writeSweepRow(sweep, row, csv);
            if (file->streaming)
                csv.flush(); // a slow sweep shows its rows as they come
        };
        runSweep(sweep, take, Progress("Sweeping", file->streaming).monitor());
    });
    if (swept.fault)
        throw InputError(*swept.fault);
    printBeside(outputs, plots.write());
    outputs.commit();
    if (sweep.options.untilCollision && timedOut > 0)
        tell(fmt::format("{} of {} runs reached their end time before that collision; a later "
                         "--until lets them go on",
                         timedOut, rows));
    if (failures > 0)
        tell(fmt::format("{} of {} runs failed; the error column says why", failures, rows));
}

} // namespace carom::cli
