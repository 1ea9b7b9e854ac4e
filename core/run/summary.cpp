#include "core/run/summary.h"

#include "core/balls/checks.h"
#include "core/model/decimal_spelling.h"
#include "core/model/error.h"
#include "core/model/limits.h"
#include "core/run/reference.h"
#include "core/scene/experiment_description.h"

#include <fmt/format.h>

#include <cmath>

namespace carom {
namespace {

void checkStepCount(const Scene& scene, const Rational& until) {
    const Settings& settings = scene.settings;
    const bool isSandbox = scene.description().isSandbox;
    const bool eventsServe =
        !isSandbox || (!needsTimeSteps(conditionsOf(scene)) && scene.balls().links.empty());
    Rational steps;
    std::string key;
    if (settings.engine == EngineKind::Naive) {
        steps = until / settings.naive.dt.exact() * settings.naive.substeps.exact();
        key = "naive.dt";
    } else if (isSandbox && (settings.engine == EngineKind::Step || !eventsServe)) {
        // Otherwise `auto` may need none, and refuses once it does.
        steps = until / scene.balls().stepDt.exact();
        key = "step.dt";
    }
    if (steps <= toInteger(limits::steps))
        return;
    throw InputError(say("{} s would take {} steps, past the limit of 10^9 in one run; {}",
                         decimalText(until, 6), decimalText(steps, 3),
                         eventsServe ? say("choose a larger {}, an earlier end, or the event "
                                           "engine, which takes no steps",
                                           key)
                                     : say("choose a larger {} or an earlier end", key)),
                     key);
}

/// A collapse is reported as one that came by the goal's time. Its explanation says when.
Report reportAt(const Frame& end, const Goal& goal) {
    Report report = end.report;
    if (!descriptionOf(end.experiment()).comesToAnEnd && report.outcome == Outcome::Collapsed)
        report.time = nearestDouble(goal.time.value());
    return report;
}

Monitor partOf(const Monitor& whole, double from, double to) {
    return {whole.cancel,
            [&whole, from, to](double done) { whole.report(from + done * (to - from)); }};
}

/// Times the run afresh, with nobody watching, and compares its end with the most accurate one's.
/// The flag is false if that met a cap: two runs that met the same would agree, and both be wrong.
std::pair<Errors, bool> errorsOf(Run& run, const RunEnd& end, const SummaryOptions& options,
                                 const Monitor& monitor) {
    const Script script = run.script();
    if (run.place() != Place{})
        run = Run(script);
    const double started = options.errorsClock();
    run.seek(end.goal, partOf(monitor, 0, 0.5));
    const Frame last = run.frame();
    const double seconds = options.errorsClock() - started;

    const Goal latest = endGoal(*script.scene, options.until);
    Run reference(Script::of(referenceScene(*script.scene, latest)));
    const Goal goal =
        options.untilCollision ? findEnd(reference, options, monitor.cancelOnly()).goal : latest;
    reference.seek(referenceGoal(goal, last), partOf(monitor, 0.5, 1));
    const Frame truth = reference.frame();
    Errors errors = truth.report.capped ? Errors{} : errorsBetween(last, truth);
    errors.runSeconds = seconds;
    return {std::move(errors), !truth.report.capped};
}

using FieldValue = std::optional<std::string>;

FieldValue asDouble(const std::optional<Number>& number) {
    if (!number || !number->fitsDouble())
        return std::nullopt;
    return Number(number->value()).spelling();
}

FieldValue asFinite(const std::optional<double>& value) {
    return value && std::isfinite(*value) ? FieldValue(Number(*value).spelling()) : std::nullopt;
}

FieldValue atAnyMagnitude(const std::optional<Number>& number) {
    return number ? FieldValue(decimalSpelling(*number)) : std::nullopt;
}

FieldValue asDigits(const std::optional<Integer>& count) {
    return count ? FieldValue(count->get_str()) : std::nullopt;
}

} // namespace

Goal endGoal(const Scene& scene, const std::optional<Rational>& until) {
    const ExperimentDescription& experiment = scene.description();
    if (experiment.comesToAnEnd && !until)
        return Goal::end();
    const Rational time = until.value_or(defaultBallSeconds);
    if (time < 0)
        throw InputError(say("the end time is {} s, and must be 0 or more", decimalText(time, 6)));

    const EngineKind engine = scene.settings.engine;
    const bool isExact =
        experiment.anyMagnitude && (engine == EngineKind::Auto || engine == EngineKind::Exact);
    const bool isFloat = scene.settings.precision == Precision::Float &&
                         (!experiment.isSandbox || engine == EngineKind::Naive);
    const Number rounded = Number::rounded(time);
    if (!isExact && !(isFloat ? rounded.fitsFloat() : rounded.fitsDouble()))
        throw InputError(say("the end time {} s is outside the range of a {}", rounded.spelling(),
                             isFloat ? "float" : "double"));
    if (experiment.isSandbox && time > limits::ballSeconds)
        throw InputError(
            say("the end time {} s is past the limit of 10^18 s for balls", rounded.spelling()));
    checkStepCount(scene, time);
    return Goal::atTime(time);
}

void checkOptions(const Scene& scene, const SummaryOptions& options) {
    if (options.untilCollision && *options.untilCollision < 1)
        throw InputError(say("the collision to stop at is {}, but they are counted from 1",
                             options.untilCollision->get_str()));
    if (scene.description().isSandbox)
        checkQuestions(options.questions,
                       nearestDouble(options.until.value_or(defaultBallSeconds)));
    else if (options.questions != measure::Questions{})
        throw InputError(
            say("a followed ball, a warm-up, a window and measurements are for balls, and "
                "this is a scene of blocks"));
}

RunEnd findEnd(const Run& run, const SummaryOptions& options, const Monitor& monitor) {
    const Goal latest = endGoal(*run.script().scene, options.until);
    checkOptions(*run.script().scene, options);
    if (!options.untilCollision)
        return {latest};
    const Integer& chosen = *options.untilCollision;
    Run ahead(run);
    // With a time as well, a goal coasts on past its last collision, up to the next.
    const Stop stop =
        latest.time ? ahead.seek({latest.time, Integer(chosen - 1)}, monitor) : Stop::Collision;
    if (stop != Stop::Ended)
        ahead.seek({stop == Stop::Time ? latest.time : std::nullopt, chosen}, monitor);
    if (ahead.place().collisions != chosen)
        return {latest};
    return {run.description().isSandbox ? Goal::at(ahead.place()) : Goal::atCollision(chosen),
            true};
}

Summary summarize(const Scene& scene, const SummaryOptions& options, const Monitor& monitor) {
    Run run(Script::of(scene));
    const double search = options.untilCollision ? 0.5 : 0;
    const RunEnd end = findEnd(run, options, partOf(monitor, 0, search));
    return summarize(run, end, options, {}, partOf(monitor, search, 1));
}

Summary summarize(Run& run, const RunEnd& end, const SummaryOptions& options,
                  std::span<measure::Observer* const> observers, const Monitor& monitor) {
    Summary summary{run.script().scene->experiment(), {}, std::nullopt};
    const bool isSandbox = run.description().isSandbox;
    const double surveying = !isSandbox ? 0 : options.errorsClock ? 1.0 / 3 : 1;
    if (isSandbox) {
        measure::Survey survey = measure::survey(run, end.goal, options.questions, observers,
                                                 partOf(monitor, 0, surveying));
        summary.report = reportAt(survey.end, end.goal);
        summary.findings = std::move(survey.findings);
    }
    bool known = true;
    if (options.errorsClock)
        std::tie(summary.errors, known) =
            errorsOf(run, end, options, partOf(monitor, surveying, 1));
    if (!isSandbox) {
        run.seek(end.goal, monitor);
        summary.report = reportAt(run.frame(), end.goal);
    }

    Report& report = summary.report;
    if (end.atCollision)
        report.outcome = Outcome::Collision;
    if (!known)
        report.explanation.addSentences(
            say("The errors are unknown: the most accurate run met a limit on its work."));
    return summary;
}

Summary blankSummary(const Scene& scene, const SummaryOptions& options) {
    checkOptions(scene, options);
    Summary blank;
    if (options.errorsClock)
        blank.errors.emplace();
    if (scene.description().isSandbox)
        blank.findings = blankFindings(scene, options.questions);
    return blank;
}

std::vector<SummaryField> summaryFields(const Summary& summary) {
    using Kind = SummaryField::Kind;
    const Report& report = summary.report;
    std::vector<SummaryField> fields{
        {"experiment", say("Experiment"), "", Kind::Text,
         std::string(experimentName(summary.experiment))},
        {"engine", say("Engine"), "", Kind::Text, std::string(report.engine)},
        {"outcome", say("Outcome"), "", Kind::Text, std::string(outcomeName(report.outcome))},
        {"collisions", say("Collisions"), "", Kind::Digits, asDigits(report.collisions)},
        {"certified", say("Certified"), "", Kind::Flag, report.certified ? "true" : "false"},
        {"time", say("Time"), "s", Kind::Number, asDouble(report.time)},
        {"energy_initial", say("Initial energy"), "J", Kind::Number,
         asDouble(report.energyInitial)},
        {"energy_final", say("Final energy"), "J", Kind::Number, asDouble(report.energyFinal)},
        {"energy_lost", say("Energy lost"), "J", Kind::Number, asDouble(report.energyLost)},
        {"energy_drift", say("Energy drift"), "", Kind::Number, asDouble(report.energyDrift)},
        {"temperature", say("Temperature"), "J", Kind::Number, asFinite(report.temperature)},
        {"pressure", say("Pressure"), "N/m", Kind::Number, asFinite(report.pressure)},
    };
    if (const std::optional<Errors>& errors = summary.errors) {
        const FieldValue steps =
            report.steps ? FieldValue(fmt::to_string(*report.steps)) : std::nullopt;
        fields.insert(
            fields.end(),
            {{"count_error", say("Count error"), "", Kind::Digits, asDigits(errors->count)},
             {"position_error", say("Position error"), "m", Kind::Number,
              asDouble(errors->position)},
             {"velocity_error", say("Velocity error"), "m/s", Kind::Number,
              asDouble(errors->velocity)},
             {"steps", say("Steps"), "", Kind::Number, steps},
             {"run_seconds", say("Run time"), "s", Kind::Number, asFinite(errors->runSeconds)}});
    }
    const FieldValue explanation =
        report.explanation.empty() ? std::nullopt : FieldValue(report.explanation.english());
    fields.insert(
        fields.end(),
        {{"time_text", say("Time in full"), "s", Kind::Digits, atAnyMagnitude(report.time), "time"},
         {"energy_initial_text", say("Initial energy in full"), "J", Kind::Digits,
          atAnyMagnitude(report.energyInitial), "energy_initial"},
         {"energy_final_text", say("Final energy in full"), "J", Kind::Digits,
          atAnyMagnitude(report.energyFinal), "energy_final"},
         {"energy_lost_text", say("Energy lost in full"), "J", Kind::Digits,
          atAnyMagnitude(report.energyLost), "energy_lost"},
         {"explanation", say("Explanation"), "", Kind::Text, explanation},
         {"stepped_time", say("Time in steps"), "s", Kind::Number, asFinite(report.steppedTime)},
         {"heat_in", say("Heat in"), "J", Kind::Number, asFinite(report.heatIn)},
         {"work_in", say("Work in"), "J", Kind::Number, asFinite(report.workIn)}});

    const std::size_t firstMeasured = fields.size();
    const auto& [quantities, tables, note] = summary.findings;
    if (!quantities.empty())
        fields.push_back({"note", say("Note"), "", Kind::Text,
                          note.empty() ? std::nullopt : FieldValue(note.english())});
    for (const auto& [key, label, unit, value] : quantities)
        fields.push_back({key, label, unit, Kind::Number, asFinite(value)});
    for (SummaryField& field : std::span(fields).subspan(firstMeasured))
        field.measured = true;
    return fields;
}

} // namespace carom
