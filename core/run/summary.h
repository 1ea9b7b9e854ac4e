#pragma once

#include "core/measure/survey.h"

namespace carom {

/// How far a run ended from the most accurate engine's. Each is none where it is undefined.
struct Errors {
    std::optional<Integer> count;   ///< this run's less the true one
    std::optional<Number> position; ///< m: the largest over the bodies
    std::optional<Number> velocity; ///< m/s: the largest over the bodies
    double runSeconds = 0;
};

/// What `run` prints, and a sweep puts in a row.
struct Summary {
    Experiment experiment = Experiment::Blocks;
    Report report;
    std::optional<Errors> errors;
    measure::Findings findings = {}; ///< of balls
};

inline constexpr int defaultBallSeconds = 10;

struct SummaryOptions {
    /// s; none: the blocks' last collision, or 10 s of balls.
    std::optional<Rational> until = std::nullopt;
    /// Set to a clock that reads seconds, to ask for Errors. The core has no clock of its own.
    std::function<double()> errorsClock = nullptr;
    /// Stop just after this collision, if it comes by `until`.
    std::optional<Integer> untilCollision = std::nullopt;
    measure::Questions questions = {};
};

/// Where a run of this scene ends. Throws InputError if that would pass a limit.
Goal endGoal(const Scene& scene, const std::optional<Rational>& until);

/// Throws InputError for options that no run of such a scene could meet.
void checkOptions(const Scene& scene, const SummaryOptions& options);

struct RunEnd {
    Goal goal;
    bool atCollision = false; ///< the chosen one
};

/// Where a run that is at its start will end. To find a chosen collision, a copy goes ahead. Throws
/// as endGoal() and checkOptions() do.
RunEnd findEnd(const Run& run, const SummaryOptions& options, const Monitor& monitor = {});

/// Runs a scene from start to end.
Summary summarize(const Scene& scene, const SummaryOptions& options, const Monitor& monitor = {});

/// The same for a run that may be on its way, and is left at the end. Balls start afresh, and the
/// `observers` watch them too.
Summary summarize(Run& run, const RunEnd& end, const SummaryOptions& options,
                  std::span<measure::Observer* const> observers, const Monitor& monitor = {});

/// Has the fields that summarize() gives, without their values. Throws as checkOptions() does.
Summary blankSummary(const Scene& scene, const SummaryOptions& options);

/// One entry of a summary, as JSON, text and CSV all show it.
struct SummaryField {
    enum class Kind { Text, Digits, Flag, Number };

    std::string key;
    Text label;
    std::string_view unit;
    Kind kind = Kind::Number;
    std::optional<std::string> value; ///< none where it is undefined
    /// For a `_text` entry, which holds a number at any magnitude: the key of that number.
    std::string_view spells = {};
    bool measured = false; ///< it is one of the findings
};

/// The same keys in the same order for every summary of one scene with the same options.
std::vector<SummaryField> summaryFields(const Summary& summary);

} // namespace carom
