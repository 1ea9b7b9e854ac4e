#include "app/cli/commands.h"

#include "app/cli/arguments.h"
#include "app/cli/outputs.h"
#include "app/cli/terminal.h"
#include "core/io/study_csv.h"

#include <fmt/format.h>

namespace carom::cli {

void sweepCommand(const SweepArguments& arguments) {
    Sweep sweep{sceneOf(arguments), {}, summaryOptionsOf(arguments, arguments.errors)};
    for (const std::string& variation : arguments.variations) {
        const auto [key, list] = pairArgument("--vary", variation, '=', "KEY=LIST");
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
