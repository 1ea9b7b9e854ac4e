#include "core/measure/survey.h"

#include "core/measure/averages.h"
#include "core/measure/followed_ball.h"
#include "core/measure/groups.h"
#include "core/model/error.h"

#include <fmt/format.h>

namespace carom::measure {
namespace {

/// In the time after the warm-up. A table looks at the run up to 128 times in each.
constexpr double mostWindows = 1000;

/// Each once, in the order of their table, so that the order of asking moves no column.
std::vector<const MeasurementKind*> kindsIn(const Questions& questions) {
    std::vector<const MeasurementKind*> kinds;
    kinds.reserve(questions.measurements.size());
    for (const std::string& name : questions.measurements)
        kinds.push_back(&findMeasurement(name));
    std::ranges::sort(kinds);
    kinds.erase(std::ranges::unique(kinds).begin(), kinds.end());
    return kinds;
}

Plan planOf(const Run& run, const Goal& end, const Questions& questions) {
    Plan plan{*run.script().scene, questions.after, nearestDouble(end.time.value()),
              questions.window};
    if (plan.window && plan.span() > 0) // a chosen collision may have cut the run short
        plan.window = std::min(*plan.window, plan.span());
    return plan;
}

} // namespace

void checkQuestions(const Questions& questions, double until) {
    const bool tableHasWindow =
        std::ranges::any_of(kindsIn(questions), &MeasurementKind::usesWindow);
    if (questions.after != 0 && !(questions.after > 0 && questions.after < until))
        throw InputError(say("the warm-up is {} s, and must be 0 or more and end before the "
                             "run does, at {} s",
                             questions.after, until));
    if (!questions.window)
        return;
    const double span = until - questions.after;
    constexpr double rounding = 1 + 1e-12;
    if (!(*questions.window > 0 && *questions.window <= span * rounding))
        throw InputError(say("the window is {} s, and must be above 0 and at most the {:g} s "
                             "that are measured",
                             *questions.window, span));
    if (tableHasWindow && span > mostWindows * rounding * *questions.window)
        throw InputError(say("{:g} s in windows of {} s is past the limit of 1,000 windows "
                             "in a table; choose a longer window",
                             span, *questions.window));
}

Findings blankFindings(const Scene& scene, const Questions& questions) {
    Findings findings;
    FollowedBall::declare(findings);
    Averages::declare(findings);
    for (const MeasurementKind* kind : kindsIn(questions))
        if (kind->result)
            findings.declarePredicted(*kind->result);
    const Groups groups(scene.balls());
    for (std::size_t group = 0; group < groups.size(); ++group)
        findings.declareEstimate(groups.quantityOf(group));
    return findings;
}

Survey survey(Run& run, const Goal& end, const Questions& questions,
              std::span<Observer* const> others, const Monitor& monitor) {
    const std::shared_ptr<const Scene> scene = run.script().scene;
    const Plan plan = planOf(run, end, questions);
    FollowedBall followed(questions.follow);
    Averages averages(plan);
    const Groups groups(scene->balls());
    GroupAverages groupAverages(plan, groups);
    std::vector<Observer*> observers{&followed, &averages};
    if (groups.size() > 0)
        observers.push_back(&groupAverages);
    const std::vector<const MeasurementKind*> kinds = kindsIn(questions);
    std::vector<std::unique_ptr<Measurement>> measurements;
    measurements.reserve(kinds.size());
    for (const MeasurementKind* kind : kinds)
        observers.push_back(measurements.emplace_back(kind->start(plan)).get());
    std::ranges::copy(others, std::back_inserter(observers));

    observe(run, end, observers, monitor);

    Survey result{run.frame(), blankFindings(*scene, questions)};
    const balls::World& world = result.end.balls();
    Findings& findings = result.findings;
    followed.finish(world, findings);
    averages.finish(world, result.end.report, findings);
    groupAverages.finish(findings);
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        Table table = measurements[index]->finish(world, findings);
        table.name = kinds[index]->name();
        findings.addNote(table.note);
        findings.tables.push_back(std::move(table));
    }
    return result;
}

} // namespace carom::measure
