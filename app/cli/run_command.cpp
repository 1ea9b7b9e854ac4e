#include "app/cli/commands.h"

#include "app/cli/arguments.h"
#include "app/cli/drawing.h"
#include "app/cli/outputs.h"
#include "app/cli/terminal.h"
#include "core/io/collision_csv.h"
#include "core/io/samples_csv.h"
#include "core/io/state_csv.h"
#include "core/io/summary_text.h"
#include "core/model/error.h"
#include "core/model/user_text.h"
#include "core/run/samples.h"
#include "core/run/traced_run.h"
#include "ui/pane/pane_export.h"
#include "ui/plots/plot_export.h"

#include <fmt/format.h>

#include <cstdio>

namespace carom::cli {
namespace {

constexpr const char* paneName = "scene";

struct PlotRequest {
    QString name;
    ui::PictureFormat format;
    Outputs::File* file;
};

RowSelection selectionOf(const Argument& range, const Goal& goal) {
    RowSelection selection{.until = goal.time};
    if (!range)
        return selection;
    const auto [first, last] = pairArgument("--range", *range, ':', "FIRST:LAST, like 1:100");
    if (!first.empty())
        selection.first = wholeArgument("--range", first);
    if (!last.empty())
        selection.last = wholeArgument("--range", last);
    if (selection.first < 1 || (selection.last && *selection.last < selection.first))
        throw InputError(fmt::format("--range is {}, but rows are counted from 1, and LAST must "
                                     "not be before FIRST",
                                     inQuotes(*range)));
    return selection;
}

/// Its constructor checks every argument and opens every file; execute() does the work.
class RunJob {
public:
    RunJob(const RunArguments& arguments, Scene scene)
        : json_(arguments.json), options_(summaryOptionsOf(arguments, arguments.errors)),
          goal_(endGoal(scene, options_.until)), selection_(selectionOf(arguments.range, goal_)),
          run_(Script::of(std::move(scene))), outputs_(arguments.scene) {
        if (arguments.every) {
            every_ = numberArgument("--every", *arguments.every).exact();
            sampleCount(every_, goal_.time.value_or(0));
        }
        cancelOnInterrupt();
        for (const std::string& plot : arguments.plots) {
            const auto [name, path] = pairArgument("--plot", plot, '=', "NAME=FILE");
            plots_.push_back({plotArgument(name, run_.script().scene->experiment(), {paneName}),
                              ui::pictureFormat(pathArgument(path).text()), outputs_.open(path)});
        }
        collisions_ = outputs_.open(arguments.collisions);
        samples_ = outputs_.open(arguments.samples);
        state_ = outputs_.open(arguments.state);
    }

    /// Each stage goes on from where the last one left the run, if that is on its way.
    void execute() {
        const Rational lastSample = samples_ != nullptr ? findLastSample() : 0;
        if (collisions_ != nullptr)
            exportCollisions();
        if (samples_ != nullptr)
            exportSamples(lastSample);
        if (!plots_.empty())
            exportPlots();
        const Summary summary = summarize(run_, options_, Progress("Running").monitor());
        if (state_ != nullptr)
            state_->writeCsv([&](CsvWriter& csv) { writeState(run_.frame(), csv); });

        checkInterrupt();
        const std::string text = json_ ? summaryJson(summary) : summaryText(summary);
        if (outputs_.usesStandardOutput())
            std::fputs(text.c_str(), stderr); // what is piped on stays pure CSV
        else
            print(text);
        outputs_.commit(); // last, so that no failure comes after a file has been replaced
    }

private:
    void exportCollisions() {
        std::uint64_t rows = 0;
        collisions_->writeCsv([&](CsvWriter& csv) {
            const Progress progress("Writing collisions", collisions_->streaming);
            rows = writeCollisions(run_, selection_, csv, progress.monitor());
        });
        if (rows == 0 && selection_.first > 1)
            tell("the run ends before the first collision of --range, so there are no rows");
    }

    /// Its time. Either file's limit is met here, before the other is written in vain.
    Rational findLastSample() {
        if (goal_.time)
            return *goal_.time;
        const Progress progress("Running");
        if (collisions_ != nullptr && !selection_.last)
            countRows(run_, selection_, progress.monitor());
        run_.seek(goal_, progress.monitor());
        sampleCount(every_, run_.place().time);
        return run_.place().time;
    }

    void exportSamples(const Rational& until) {
        samples_->writeCsv([&](CsvWriter& csv) {
            const Progress progress("Writing samples", samples_->streaming);
            writeSamples(run_, every_, until, csv, progress.monitor());
        });
    }

    void exportPlots() {
        TracedRun traced(run_.script());
        traced.seek(goal_, Progress("Plotting").monitor());
        run_ = Run(traced.run());
        const ui::View view{.script = run_.script(),
                            .frame = run_.frame(),
                            .trace = std::make_shared<const Trace>(traced.trace()),
                            .furthest = traced.furthest()};
        const auto application = startDrawing();
        for (const PlotRequest& plot : plots_) {
            checkInterrupt();
            const ui::Picture picture = plot.name == paneName
                                            ? ui::panePicture(*view.script.scene, view.frame)
                                            : ui::plotPicture(plot.name, view);
            ui::writePicture(picture, {}, plot.format, plot.file->sink);
        }
    }

    bool json_;
    SummaryOptions options_;
    Goal goal_;
    RowSelection selection_;
    Rational every_;
    Run run_;

    Outputs outputs_;
    Outputs::File* collisions_ = nullptr;
    Outputs::File* samples_ = nullptr;
    Outputs::File* state_ = nullptr;
    std::vector<PlotRequest> plots_;
};

} // namespace

void runCommand(const RunArguments& arguments) {
    RunJob(arguments, sceneOf(arguments)).execute();
}

} // namespace carom::cli
