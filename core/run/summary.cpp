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
    throw InputError(
        fmt::format(
            "{} s would take {} steps, past the limit of 10^9 in one run; choose a larger {}{}",
            decimalText(until, 6), decimalText(steps, 3), key,
            eventsServe ? ", an earlier end, or the event engine, which takes no steps"
                        : " or an earlier end"),
        key);
}

/// A collapse is reported as one that came by the goal's time. Its explanation says when.
Report reportAt(const Frame& end, const Goal& goal) {
    Report report = end.report;
    if (!descriptionOf(end.experiment()).comesToAnEnd && report.outcome == Outcome::Collapsed)
        report.time = nearestDouble(goal.time.value());
    return report;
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
        throw InputError(
            fmt::format("the end time is {} s, and must be 0 or more", decimalText(time, 6)));

    const EngineKind engine = scene.settings.engine;
    const bool isExact =
        experiment.anyMagnitude && (engine == EngineKind::Auto || engine == EngineKind::Exact);
    const bool isFloat = scene.settings.precision == Precision::Float &&
                         (!experiment.isSandbox || engine == EngineKind::Naive);
    const Number rounded = Number::rounded(time);
    if (!isExact && !(isFloat ? rounded.fitsFloat() : rounded.fitsDouble()))
        throw InputError(fmt::format("the end time {} s is outside the range of a {}",
                                     rounded.spelling(), isFloat ? "float" : "double"));
    if (experiment.isSandbox && time > limits::ballSeconds)
        throw InputError(fmt::format("the end time {} s is past the limit of 10^18 s for balls",
                                     rounded.spelling()));
    checkStepCount(scene, time);
    return Goal::atTime(time);
}

Summary summarize(const Scene& scene, const SummaryOptions& options, const Monitor& monitor) {
    Run run(Script::of(scene));
    return summarize(run, options, monitor);
}

Summary summarize(Run& run, const SummaryOptions& options, const Monitor& monitor) {
    const Script script = run.script();
    const Goal goal = endGoal(*script.scene, options.until);
    if (!options.errorsClock) {
        run.seek(goal, monitor);
        return {script.scene->experiment(), reportAt(run.frame(), goal), std::nullopt};
    }

    const auto half = [&monitor](double start) {
        return Monitor{monitor.cancel,
                       [&monitor, start](double done) { monitor.report(start + done / 2); }};
    };
    if (run.place() != Place{})
        run = Run(script);
    const double started = options.errorsClock();
    run.seek(goal, half(0));
    const Frame end = run.frame();
    const double seconds = options.errorsClock() - started;

    Run reference(Script::of(referenceScene(*script.scene, goal)));
    reference.seek(referenceGoal(goal, end), half(0.5));
    const Frame truth = reference.frame();
    Report report = reportAt(end, goal);
    Errors errors;
    // Two runs that met the same cap would agree, and both be wrong.
    if (!truth.report.capped)
        errors = errorsBetween(end, truth);
    else
        report.explanation += fmt::format("{}The errors are unknown: the most accurate run met a "
                                          "limit on its work.",
                                          report.explanation.empty() ? "" : " ");
    errors.runSeconds = seconds;
    return {script.scene->experiment(), std::move(report), std::move(errors)};
}

std::vector<SummaryField> summaryFields(const Summary& summary) {
    using Kind = SummaryField::Kind;
    const Report& report = summary.report;
    std::vector<SummaryField> fields{
        {"experiment", "Experiment", "", Kind::Text,
         std::string(experimentName(summary.experiment))},
        {"engine", "Engine", "", Kind::Text, std::string(report.engine)},
        {"outcome", "Outcome", "", Kind::Text, std::string(outcomeName(report.outcome))},
        {"collisions", "Collisions", "", Kind::Digits, asDigits(report.collisions)},
        {"certified", "Certified", "", Kind::Flag, report.certified ? "true" : "false"},
        {"time", "Time", "s", Kind::Number, asDouble(report.time)},
        {"energy_initial", "Initial energy", "J", Kind::Number, asDouble(report.energyInitial)},
        {"energy_final", "Final energy", "J", Kind::Number, asDouble(report.energyFinal)},
        {"energy_lost", "Energy lost", "J", Kind::Number, asDouble(report.energyLost)},
        {"energy_drift", "Energy drift", "", Kind::Number, asDouble(report.energyDrift)},
        {"temperature", "Temperature", "J", Kind::Number, asFinite(report.temperature)},
        {"pressure", "Pressure", "N/m", Kind::Number, asFinite(report.pressure)},
    };
    if (const std::optional<Errors>& errors = summary.errors) {
        const FieldValue steps =
            report.steps ? FieldValue(fmt::to_string(*report.steps)) : std::nullopt;
        fields.insert(
            fields.end(),
            {{"count_error", "Count error", "", Kind::Digits, asDigits(errors->count)},
             {"position_error", "Position error", "m", Kind::Number, asDouble(errors->position)},
             {"velocity_error", "Velocity error", "m/s", Kind::Number, asDouble(errors->velocity)},
             {"steps", "Steps", "", Kind::Number, steps},
             {"run_seconds", "Run time", "s", Kind::Number, asFinite(errors->runSeconds)}});
    }
    const FieldValue explanation =
        report.explanation.empty() ? std::nullopt : FieldValue(report.explanation);
    fields.insert(
        fields.end(),
        {{"time_text", "Time in full", "s", Kind::Digits, atAnyMagnitude(report.time), "time"},
         {"energy_initial_text", "Initial energy in full", "J", Kind::Digits,
          atAnyMagnitude(report.energyInitial), "energy_initial"},
         {"energy_final_text", "Final energy in full", "J", Kind::Digits,
          atAnyMagnitude(report.energyFinal), "energy_final"},
         {"energy_lost_text", "Energy lost in full", "J", Kind::Digits,
          atAnyMagnitude(report.energyLost), "energy_lost"},
         {"explanation", "Explanation", "", Kind::Text, explanation},
         {"stepped_time", "Time in steps", "s", Kind::Number, asFinite(report.steppedTime)},
         {"heat_in", "Heat in", "J", Kind::Number, asFinite(report.heatIn)},
         {"work_in", "Work in", "J", Kind::Number, asFinite(report.workIn)}});
    return fields;
}

} // namespace carom
