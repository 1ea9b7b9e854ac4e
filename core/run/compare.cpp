#include "core/run/compare.h"

#include "core/model/error.h"
#include "core/run/reference.h"
#include "core/run/traced_run.h"

#include <fmt/format.h>

namespace carom {
namespace {

struct Contender {
    std::string label;
    Settings settings;
};

std::vector<Contender> contendersFor(const Scene& scene) {
    std::vector<Contender> all;
    const auto add = [&](std::string label, EngineKind engine) -> Settings& {
        Settings settings = scene.settings;
        settings.engine = engine;
        if (engine != EngineKind::Naive)
            settings.precision = Precision::Double;
        return all.emplace_back(Contender{std::move(label), settings}).settings;
    };
    if (scene.experiment() == Experiment::Blocks) {
        add("exact", EngineKind::Exact);
        add("event, double", EngineKind::Event);
        add("event, float", EngineKind::Event).precision = Precision::Float;
        for (const int refinement : {1, 10, 100, 1000}) {
            const Rational dt = scene.settings.naive.dt.exact() / refinement;
            constexpr std::size_t longestFraction = 10;
            const bool readsWell = dt.get_num() == 1 && dt.get_str().size() <= longestFraction;
            const Number step = readsWell ? Number::parse(dt.get_str()) : Number::rounded(dt);
            add("naive, dt " + step.spelling(), EngineKind::Naive).naive.dt = step;
        }
        return all;
    }
    using Integrator = NaiveSettings::Integrator;
    add("event", EngineKind::Event);
    add("step", EngineKind::Step);
    add("naive, euler", EngineKind::Naive).naive.integrator = Integrator::Euler;
    add("naive, semi-implicit-euler", EngineKind::Naive).naive.integrator =
        Integrator::SemiImplicitEuler;
    add("naive, verlet", EngineKind::Naive).naive.integrator = Integrator::Verlet;
    return all;
}

/// False if the work ran out first.
bool reachWithin(Run& run, const Goal& goal, std::int64_t work, const Monitor& monitor) {
    run.approach(goal);
    const Slice slice{.monitor = monitor};
    for (; work > 0; work -= slice.work) {
        monitor.check();
        if (run.advance(goal, slice) != Stop::Budget)
            return true;
    }
    return false;
}

/// Runs the contenders against one reference.
class Judge {
public:
    Judge(const Comparison& comparison, Monitor monitor)
        : comparison_(comparison), monitor_(std::move(monitor)) {}

    CompareRow rowFor(const Contender& contender) {
        CompareRow row;
        row.label = contender.label;
        try {
            Scene scene = comparison_.scene;
            scene.settings = contender.settings;
            measure(Script::of(std::move(scene)), row);
        } catch (const InputError& error) {
            row.failure = error.what();
        }
        return row;
    }

private:
    void measure(const Script& script, CompareRow& row) {
        const Goal goal = endGoal(*script.scene, comparison_.options.until);
        Run run(script);
        const double started = now();
        if (!reachWithin(run, goal, comparison_.workLimit, monitor_)) {
            row.failure =
                fmt::format("too slow to compare: stopped at {} s, after {} collisions",
                            decimalText(run.place().time, 6), run.place().collisions.get_str());
            return;
        }
        const Frame end = run.frame();
        const double seconds = now() - started;
        Errors errors = errorsOf(goal, end);
        errors.runSeconds = seconds;

        // A run of its own, so that the time above is the engine's alone.
        TracedRun traced(script);
        traced.seek(goal, monitor_);
        row.trace = traced.trace();
        row.summary = {script.scene->experiment(), end.report, std::move(errors)};
    }

    /// Undefined when the reference itself is too slow.
    Errors errorsOf(const Goal& goal, const Frame& end) {
        // The reference takes finer steps than any contender, so it may spend more.
        constexpr std::int64_t referenceAllowance = 4;
        if (!reference_)
            reference_.emplace(Script::of(referenceScene(comparison_.scene, goal)));
        referenceInReach_ =
            referenceInReach_ && reachWithin(*reference_, referenceGoal(goal, end),
                                             referenceAllowance * comparison_.workLimit, monitor_);
        return referenceInReach_ ? errorsBetween(end, reference_->frame()) : Errors{};
    }

    [[nodiscard]] double now() const {
        return comparison_.options.errorsClock ? comparison_.options.errorsClock() : 0;
    }

    const Comparison& comparison_;
    Monitor monitor_;
    std::optional<Run> reference_;
    bool referenceInReach_ = true;
};

} // namespace

std::vector<std::string> compareLabels(const Scene& scene) {
    std::vector<std::string> labels;
    for (Contender& contender : contendersFor(scene))
        labels.push_back(std::move(contender.label));
    return labels;
}

void runComparison(const Comparison& comparison, const std::function<void(CompareRow)>& take,
                   const Monitor& monitor) {
    const std::vector<Contender> contenders = contendersFor(comparison.scene);
    Judge judge(comparison, monitor.cancelOnly());
    for (std::size_t index = 0; index < contenders.size(); ++index) {
        take(judge.rowFor(contenders[index]));
        monitor.report(static_cast<double>(index + 1) / static_cast<double>(contenders.size()));
    }
}

} // namespace carom
