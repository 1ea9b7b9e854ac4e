#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "app/cli/threads.h"
#include "core/measure/measurement.h"
#include "core/model/error.h"
#include "ui/plots/plot_export.h"

#include <CLI/CLI.hpp>
#include <fmt/ranges.h>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>

#include <cstdio>
#include <sstream>

namespace carom::cli {
namespace {

enum ExitStatus { Done = 0, Failed = 1, BadInput = 2 };

constexpr int mostThreads = 256;

/// CLI11 gives an option whatever follows it. Returns the objection, if there is one.
std::string refuseOptionAsValue(const std::string& value) {
    if (!value.starts_with("--") && value != "-h")
        return {};
    return fmt::format("its value is missing, as {0} is an option (a file of that name is ./{0})",
                       value);
}

/// The options of every command, and the one that was chosen.
class CommandLine {
public:
    CommandLine() {
        app_.set_version_flag("--version", "carom-cli " CAROM_VERSION,
                              "Print the version and exit");
        app_.require_subcommand(0, 1);
        app_.footer("Examples:\n"
                    "  carom-cli pi 50\n"
                    "  carom-cli run pi-blocks --set big.mass=100^2 --collisions rows.csv\n"
                    "  carom-cli sweep pi-blocks --vary big.mass=1..12\n\n"
                    "Numbers may be written 0.5, 1e12, 1/60 or 100^50. Units are SI.\n"
                    "Exit status: 0 done, 2 bad input, 1 anything else.\n"
                    "carom-cli COMMAND --help lists a command's options.");
        addPi();
        addCommand("presets", "List the built-in scenes", presetsCommand);
        addRun();
        addSweep();
        addRecord();
    }

    ExitStatus execute(int count, char** values) {
        try {
            app_.parse(count, values);
        } catch (const CLI::Success& request) {
            std::ostringstream answer;
            app_.exit(request, answer);
            print(answer.str());
            return Done;
        } catch (const CLI::ParseError& error) {
            throw InputError(std::string(error.what()) + "; see carom-cli --help");
        }
        if (!chosen_) {
            std::fputs(app_.help().c_str(), stderr);
            return BadInput;
        }
        const int threads = threadCount();
        const tbb::global_control limit(tbb::global_control::max_allowed_parallelism,
                                        static_cast<std::size_t>(threads));
        tbb::task_arena(threads).execute(chosen_);
        return Done;
    }

private:
    [[nodiscard]] int threadCount() const {
        if (app_.get_subcommands().front()->get_option_no_throw("--threads") == nullptr)
            return 1;
        const int wanted = threads_ ? wholeArgument("--threads", *threads_, 1, mostThreads)
                                    : tbb::this_task_arena::max_concurrency();
        const int threads = threadsThatFit(wanted);
        if (threads < wanted)
            tell(fmt::format("the system's limits leave room for {} of {} threads; the results "
                             "are the same",
                             threads, wanted));
        return threads;
    }

    CLI::App& addCommand(const char* name, const char* purpose,
                         const std::function<void()>& action) {
        return *app_.add_subcommand(name, purpose)->footer("")->callback([this, action] {
            chosen_ = action;
        });
    }

    template <class Target>
    static CLI::Option* addOption(CLI::App& command, const char* name, const char* shape,
                                  Target& target, const char* help) {
        // Each mention of a repeatable option takes one value, and leaves SCENE alone.
        CLI::Option* option =
            command.add_option(name, target, help)->type_name(shape)->allow_extra_args(false);
        return option->nonpositional() ? option->check(refuseOptionAsValue) : option;
    }

    static void addScene(CLI::App& command, SceneArguments& arguments) {
        addOption(command, "SCENE", "", arguments.scene, "A scene file, or a preset's name")
            ->required();
        addOption(command, "--set", "KEY=VALUE", arguments.overrides,
                  "Override a key: big.mass=100^5, forces.gravity=[0,-9.81]");
        addOption(command, "--until", "T", arguments.until,
                  "Stop at T seconds (blocks: their last collision; balls: 10)");
        addOption(command, "--balls", "FILE", arguments.balls,
                  "Take the balls from a CSV with the columns of --state");
    }

    void addThreads(CLI::App& command) {
        addOption(command, "--threads", "N", threads_,
                  "Use N threads (all cores); results do not depend on it");
    }

    static void addQuestions(CLI::App& command, SummaryArguments& arguments) {
        addOption(command, "--until-collision", "N", arguments.untilCollision,
                  "Stop just after collision N, if it comes before the end time");
        addOption(command, "--follow", "ID", arguments.follow,
                  "The ball of x, y, vx, vy and y_max (the first that is no peg)");
        addOption(command, "--after", "T", arguments.after,
                  "Leave the first T seconds out of averages and tables");
        addOption(command, "--window", "T", arguments.window,
                  "Seconds that recent averages cover, and the longest lag of msd");
        addOption(command, "--measure", "NAME", arguments.measurements,
                  "Add a result to the summary: msd, pairs or free-paths");
        command.add_flag("--errors", arguments.errors,
                         "Add the distance from the most accurate engine");
    }

    /// Returns `--plot`.
    static CLI::Option* addFigures(CLI::App& command, FigureArguments& figures, const char* shape) {
        CLI::Option* plot =
            addOption(command, "--plot", shape, figures.plots, "Draw a plot as .png, .svg or .pdf");
        for (CLI::Option* option :
             {addOption(command, "--size", "WxH", figures.size, "In pixels of 1/96 inch (800x600)"),
              addOption(command, "--dpi", "N", figures.dpi, "A PNG's pixels to the inch (192)"),
              addOption(command, "--title", "TEXT", figures.title, "A title above the plot"),
              addOption(command, "--x-range", "LOW:HIGH", figures.xRange, "The limits of x"),
              addOption(command, "--y-range", "LOW:HIGH", figures.yRange, "The limits of y"),
              command.add_flag("--log-x", figures.logX, "A logarithmic x axis"),
              command.add_flag("--log-y", figures.logY, "A logarithmic y axis"),
              command.add_flag("--equal", figures.equalScales, "One scale for both axes")})
            option->needs(plot);
        return plot;
    }

    void addPi() {
        CLI::App& command = addCommand("pi", "Count the collisions at mass ratio 100^(N-1)",
                                       [this] { piCommand(pi_); });
        addOption(command, "N", "", pi_.digits, "How many digits, from 1 to 100000")->required();
        addOption(command, "--base", "B", pi_.base,
                  "Use ratio B^(2(N-1)) and print in base B, 2 to 36 (10)");
    }

    void addRun() {
        CLI::App& command =
            addCommand("run", "Run a scene and print its summary", [this] { runCommand(run_); });
        addScene(command, run_);
        command.add_flag("--json", run_.json, "Print the summary as JSON");
        CLI::Option* collisions = addOption(command, "--collisions", "FILE", run_.collisions,
                                            "Write one CSV row for each collision");
        addOption(command, "--range", "FIRST:LAST", run_.range, "Only those rows, counted from 1")
            ->needs(collisions);
        addOption(command, "--state", "FILE", run_.state,
                  "Write one CSV row for each body at the end");
        addOption(command, "--save", "FILE", run_.save, "Write the end as a scene that goes on");
        CLI::Option* samples =
            addOption(command, "--samples", "FILE", run_.samples, "Write one CSV row for each DT");
        CLI::Option* trajectory = addOption(command, "--trajectory", "FILE", run_.trajectory,
                                            "Write every ball at each DT, as CSV or .xyz");
        CLI::Option* every =
            addOption(command, "--every", "DT", run_.every, "Seconds between samples");
        samples->needs(every);
        trajectory->needs(every);
        addOption(command, "--table", "NAME=FILE", run_.tables, "Write a measurement as CSV");
        addQuestions(command, run_);
        addFigures(command, run_.figures, "NAME=FILE");
        addThreads(command);
        std::vector<std::string_view> tables;
        for (const measure::MeasurementKind& kind : measure::measurementKinds())
            tables.push_back(kind.name());
        std::string plots;
        for (const Experiment experiment : allExperiments)
            plots += fmt::format("Plots of {}: {}\n", experimentName(experiment),
                                 ui::plotNames(experiment).join(", ").toStdString());
        command.footer(
            plots +
            fmt::format("Tables of balls, each also a plot: {}\n", fmt::join(tables, ", ")) +
            "The NAME scene draws the bodies, and Y:X any two channels.\n"
            "A CSV FILE may be - for standard output; the summary then goes to standard "
            "error.");
    }

    void addSweep() {
        CLI::App& command = addCommand("sweep", "Run a scene for many values, one CSV row each",
                                       [this] { sweepCommand(sweep_); });
        addScene(command, sweep_);
        addOption(command, "--vary", "KEY=LIST", sweep_.variations,
                  "The values of a key; the last --vary changes fastest")
            ->required();
        addQuestions(command, sweep_);
        addOption(command, "--out", "FILE", sweep_.out, "Where the CSV goes (standard output)");
        CLI::Option* plot = addFigures(command, sweep_.figures, "Y:X=FILE");
        addOption(command, "--fit", "LAW", sweep_.fit, "Fit each plot: line or power")->needs(plot);
        addThreads(command);
        command.footer(
            "LIST is 1,100,1e4 or euler,verlet or 1..67 or 0.5..1:0.05 or\n"
            "1e-4..1e-1:log13 (13 points).\n"
            "Y and X are columns or their reciprocals: pressure:1/area. X may be left out.");
    }

    void addRecord() {
        CLI::App& command = addCommand("record", "Record a scene as a video or as pictures",
                                       [this] { recordCommand(record_); });
        addScene(command, record_);
        addOption(command, "--out", "FILE", record_.out,
                  ".mp4 or .gif through ffmpeg, or .png for numbered pictures")
            ->required();
        addOption(command, "--fps", "N", record_.framesPerSecond, "Frames a second (30)");
        addOption(command, "--size", "WxH", record_.size, "Pixels (1280x720)");
        addOption(command, "--speed", "X", record_.speed,
                  "Simulated seconds for each second of video (1)");
        command.add_flag("--slow-motion", record_.slowMotion,
                         "Blocks: slow down where the collisions crowd");
        addOption(command, "--plot", "NAME", record_.plots, "Draw a plot beside the scene");
        addThreads(command);
    }

    CLI::App app_{"Carom's collision lab, without the window.", "carom-cli"};
    std::function<void()> chosen_;
    Argument threads_;
    PiArguments pi_;
    RunArguments run_;
    SweepArguments sweep_;
    RecordArguments record_;
};

} // namespace
} // namespace carom::cli

int main(int count, char** values) {
    using namespace carom::cli;
    prepareStandardStreams();
    try {
        return CommandLine().execute(count, values);
    } catch (const carom::InputError& error) {
        tell(error.what());
        return BadInput;
    } catch (const carom::Cancelled&) {
        tell("interrupted; no file was changed");
    } catch (const std::bad_alloc&) {
        tell("out of memory");
    } catch (const std::exception& error) {
        tell(error.what());
    }
    return Failed;
}
