#include "core/run/compare.h"

#include "core/model/error.h"
#include "core/run/reference.h"
#include "core/run/traced_run.h"

#include <fmt/format.h>

namespace carom {
namespace {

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
            row.failure = error.message();
        }
        return row;
    }

private:
    void measure(const Script& script, CompareRow& row) {
        const Goal goal = endGoal(*script.scene, comparison_.options.until);
        Run run(script);
        const double started = now();
        if (!reachWithin(run, goal, comparison_.workLimit, monitor_)) {
            row.failure = say("too slow to compare: stopped at {} s, after {} collisions",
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
    for (Contender& contender : scene.description().contenders(scene))
        labels.push_back(std::move(contender.label));
    return labels;
}

void runComparison(const Comparison& comparison, const std::function<void(CompareRow)>& take,
                   const Monitor& monitor) {
    const std::vector<Contender> contenders =
        comparison.scene.description().contenders(comparison.scene);
    Judge judge(comparison, monitor.cancelOnly());
    for (std::size_t index = 0; index < contenders.size(); ++index) {
        take(judge.rowFor(contenders[index]));
        monitor.report(static_cast<double>(index + 1) / static_cast<double>(contenders.size()));
    }
}

} // namespace carom
