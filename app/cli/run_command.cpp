#include "app/cli/commands.h"

#include "app/cli/arguments.h"
#include "app/cli/drawing.h"
#include "app/cli/figures.h"
#include "app/cli/terminal.h"
#include "core/io/collision_csv.h"
#include "core/io/samples_csv.h"
#include "core/io/scene_file.h"
#include "core/io/state_csv.h"
#include "core/io/summary_text.h"
#include "core/io/table_csv.h"
#include "core/io/trajectory.h"
#include "core/measure/trace_sampler.h"
#include "core/model/error.h"
#include "core/model/user_text.h"
#include "core/run/samples.h"
#include "core/run/traced_run.h"
#include "ui/pane/pane_export.h"
#include "ui/plots/measured_figures.h"
#include "ui/plots/plot_export.h"
#include "ui/plots/plot_table.h"
#include "ui/plots/rounding.h"
#include "ui/text/labels.h"

#include <fmt/format.h>

namespace carom::cli {
namespace {

constexpr const char* paneName = "scene";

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
        : json_(arguments.json), options_(summaryOptionsOf(arguments)),
          end_{endGoal(scene, options_.until)}, selection_(selectionOf(arguments.range, end_.goal)),
          look_(arguments.figures), run_(Script::of(std::move(scene))), outputs_(arguments.scene) {
        checkEvery(arguments);
        cancelOnInterrupt();
        for (const std::string& table : arguments.tables) {
            const auto [name, path] = pairArgument("--table", table, '=', "NAME=FILE");
            tables_.emplace_back(askFor(measure::findMeasurement(name)), outputs_.open(path));
        }
        for (const std::string& plot : arguments.figures.plots)
            addPlot({plot, outputs_});
        checkOptions(this->scene(), options_);
        collisions_ = outputs_.open(arguments.collisions);
        samples_ = outputs_.open(arguments.samples);
        trajectory_ = outputs_.open(arguments.trajectory);
        state_ = outputs_.open(arguments.state);
        save_ = outputs_.open(arguments.save);
    }

    void execute() {
        findChosenCollision();
        const Rational lastSample = every_ ? findLastSample() : 0;
        const Summary summary =
            run_.description().isSandbox ? playBalls(lastSample) : playBlocks(lastSample);
        exportEnd();
        for (const auto& [name, file] : tables_)
            file->writeCsv([&, name = name](CsvWriter& csv) {
                writeTable(*summary.findings.findTable(name), csv);
            });
        exportPlots(summary.findings);

        checkInterrupt();
        printBeside(outputs_, json_ ? summaryJson(summary) : summaryText(summary));
        outputs_.commit(); // last, so that no failure comes after a file has been replaced
    }

private:
    [[nodiscard]] const Scene& scene() const { return *run_.script().scene; }

    void checkEvery(const RunArguments& arguments) {
        if (!arguments.every)
            return;
        if (!arguments.samples && !arguments.trajectory)
            throw InputError("--every requires --samples or --trajectory; see carom-cli --help");
        every_ = numberArgument("--every", *arguments.every).exact();
        // A chosen collision may come long before the limit on rows.
        const Rational until = options_.untilCollision ? 0 : end_.goal.time.value_or(0);
        sampleCount(*every_, until);
        if (arguments.trajectory) {
            checkTrajectory(scene(), *every_, until);
            format_ = trajectoryFormat(pathArgument(*arguments.trajectory).suffix().toStdString());
        }
    }

    std::string_view askFor(const measure::MeasurementKind& kind) {
        options_.questions.measurements.emplace_back(kind.name());
        return kind.name();
    }

    /// The speeds are also a plot of the last moment. That is meant unless they are being averaged.
    void addPlot(PlotRequest plot) {
        QStringList others{paneName};
        const QStringList live = ui::plotNames(scene().experiment());
        for (const ui::MeasuredPlot& measured : ui::measuredPlots())
            if (const QString name = ui::toQString(measured.plot->name);
                run_.description().isSandbox && !live.contains(name))
                others.append(name);
        const QString name = plotArgument(plot.name, scene().experiment(), others);
        plot.name = name.toStdString();
        const measure::Questions& questions = options_.questions;
        std::optional<ui::MeasuredPlot> measured = ui::findMeasuredPlot(name);
        if (name == "speeds" && questions.after == 0 &&
            std::ranges::count(questions.measurements, plot.name, lowerCase) == 0)
            measured.reset();
        if (measured)
            askFor(*measured->kind);
        needsTrace_ = needsTrace_ || (!measured && name != paneName);
        plots_.emplace_back(std::move(plot), measured);
    }

    void findChosenCollision() {
        end_ = findEnd(run_, options_, Progress("Finding the collision").monitor());
        if (const std::optional<Integer>& chosen = options_.untilCollision; end_.atCollision) {
            selection_.last = std::min(selection_.last.value_or(*chosen), *chosen);
            if (selection_.first > *chosen)
                throw InputError("--range starts after the collision of --until-collision");
        } else if (chosen) {
            tell(fmt::format("the run ends before collision {}{}", chosen->get_str(),
                             end_.goal.time ? "; a later --until may reach it" : ""));
        }
    }

    /// One pass gives the summary and every file, but for the plots of few balls against time.
    Summary playBalls(const Rational& lastSample) {
        Summary summary = observe(lastSample);
        if (!view_)
            trace();
        return summary;
    }

    Summary observe(const Rational& lastSample) {
        const Progress progress("Running", outputs_.usesStandardOutput());
        const std::optional<BallId> followed = options_.questions.follow;
        std::vector<measure::Observer*> observers;
        std::optional<CsvWriter> collisionCsv;
        std::optional<CollisionWriter> collisions;
        if (collisions_ != nullptr)
            observers.push_back(&collisions.emplace(
                selection_, collisionCsv.emplace(collisions_->sink), progress.monitor()));
        std::optional<CsvWriter> sampleCsv;
        std::optional<SampleWriter> samples;
        if (samples_ != nullptr)
            observers.push_back(
                &samples.emplace(*every_, lastSample, followed, sampleCsv.emplace(samples_->sink)));
        std::optional<TrajectoryWriter> trajectory;
        if (trajectory_ != nullptr)
            observers.push_back(
                &trajectory.emplace(scene(), *every_, lastSample, format_, trajectory_->sink));
        std::optional<measure::TraceSampler> sampler;
        if (needsTrace_ && measure::TraceSampler::suits(scene()))
            observers.push_back(
                &sampler.emplace(scene(), nearestDouble(*end_.goal.time), followed));

        Summary summary = summarize(run_, end_, options_, observers, progress.monitor());
        if (collisions)
            noteRowCount(collisions->finish(summary.report));
        if (sampleCsv)
            sampleCsv->flush();
        if (trajectory)
            trajectory->flush();
        if (sampler)
            setView(sampler->traceUpTo(run_.frame().balls()));
        return summary;
    }

    /// Each stage goes on from where the last one left the run, if that is on its way.
    Summary playBlocks(const Rational& lastSample) {
        if (collisions_ != nullptr)
            collisions_->writeCsv([&](CsvWriter& csv) {
                const Progress progress("Writing collisions", collisions_->streaming);
                noteRowCount(writeCollisions(run_, selection_, csv, progress.monitor()));
            });
        if (samples_ != nullptr)
            exportSamples(lastSample);
        trace();
        return summarize(run_, end_, options_, {}, Progress("Running").monitor());
    }

    void noteRowCount(std::uint64_t rows) const {
        if (rows == 0 && selection_.first > 1)
            tell("the run ends before the first collision of --range, so there are no rows");
    }

    /// Its time. Either file's limit is met here, before the other is written in vain.
    Rational findLastSample() {
        if (end_.goal.time)
            return *end_.goal.time;
        const Progress progress("Running");
        if (collisions_ != nullptr && !selection_.last)
            countRows(run_, selection_, progress.monitor());
        run_.seek(end_.goal, progress.monitor());
        sampleCount(*every_, run_.place().time);
        return run_.place().time;
    }

    void exportSamples(const Rational& until) {
        samples_->writeCsv([&](CsvWriter& csv) {
            const Progress progress("Writing samples", samples_->streaming);
            writeSamples(run_, *every_, until, csv, progress.monitor());
        });
    }

    void trace() {
        if (!needsTrace_)
            return;
        TracedRun traced(run_.script(), 0, options_.questions.follow);
        traced.seek(end_.goal, Progress("Plotting").monitor());
        run_ = Run(traced.run());
        setView(traced.trace());
    }

    void setView(Trace trace) {
        view_ = {.script = run_.script(),
                 .frame = run_.frame(),
                 .trace = std::make_shared<const Trace>(std::move(trace)),
                 .furthest = run_.place(),
                 .selected = options_.questions.follow};
    }

    void exportEnd() {
        if (state_ == nullptr && save_ == nullptr && plots_.empty())
            return;
        run_.seek(end_.goal, Progress("Running").monitor());
        if (state_ != nullptr)
            state_->writeCsv([&](CsvWriter& csv) { writeState(run_.frame(), csv); });
        if (save_ != nullptr) {
            const Scene moment = sceneAt(scene(), run_.frame());
            try {
                validate(moment);
            } catch (const InputError& error) {
                throw std::runtime_error(
                    fmt::format("--save: the end is no scene that would open: {}", error.what()));
            }
            writeScene(moment, save_->sink);
        }
    }

    void exportPlots(const measure::Findings& findings) {
        if (plots_.empty())
            return;
        const auto application = startDrawing();
        for (const auto& [plot, measured] : plots_) {
            if (measured) {
                plot.write(ui::measuredFigure(*measured, findings), look_);
            } else if (plot.name != paneName) {
                const ui::PlotKind kind = ui::findPlot(QString::fromStdString(plot.name), *view_);
                plot.write(ui::withRoundingExplained(kind.make(*view_)), look_);
            } else {
                Scene titled = scene();
                if (!look_.figure.title.isEmpty())
                    titled.title = look_.figure.title.toStdString();
                plot.write(ui::panePicture(titled, run_.frame()), look_);
            }
        }
    }

    bool json_;
    SummaryOptions options_;
    RunEnd end_;
    RowSelection selection_;
    FigureLook look_;
    std::optional<Rational> every_;
    TrajectoryFormat format_ = TrajectoryFormat::Csv;
    Run run_;

    Outputs outputs_;
    Outputs::File* collisions_ = nullptr;
    Outputs::File* samples_ = nullptr;
    Outputs::File* trajectory_ = nullptr;
    Outputs::File* state_ = nullptr;
    Outputs::File* save_ = nullptr;
    std::vector<std::pair<std::string_view, Outputs::File*>> tables_;
    std::vector<std::pair<PlotRequest, std::optional<ui::MeasuredPlot>>> plots_;
    bool needsTrace_ = false;
    std::optional<ui::View> view_; ///< of the end, for the plots that need a trace
};

} // namespace

void runCommand(const RunArguments& arguments) {
    if (!arguments.balls) {
        RunJob(arguments, sceneOf(arguments)).execute();
        return;
    }
    // Starting the run checks the scene, and a million balls are too many to check twice.
    UncheckedScene loaded = uncheckedSceneOf(arguments);
    try {
        RunJob(arguments, std::move(loaded.scene)).execute();
    } catch (const InputError& error) {
        throw loaded.balls.located(error);
    }
}

} // namespace carom::cli
