#pragma once

#include "core/measure/findings.h"
#include "core/run/run.h"

namespace carom::measure {

class Observer;

/// What to find out about a sandbox run, beyond what every summary says.
struct Questions {
    std::optional<BallId> follow = std::nullopt; ///< none: the first ball that is no peg
    double after = 0;                            ///< s that averages and tables leave out
    /// s: how far "recent" reaches back, and the longest lag. None: a share of the run.
    std::optional<double> window = std::nullopt;
    std::vector<std::string> measurements = {}; ///< by name

    bool operator==(const Questions&) const = default;
};

/// Throws InputError for an unknown name, and for times that do not suit a run of `until` s.
void checkQuestions(const Questions& questions, double until);

/// The quantities that survey() gives for such a scene, without their values.
Findings blankFindings(const Scene& scene, const Questions& questions);

struct Survey {
    Frame end; ///< its report's averages leave out the warm-up
    Findings findings;
};

/// Plays a sandbox run from its start to `end`, once, for all the questions and for the `others`.
/// Throws InputError at the start if a measurement does not suit the scene.
Survey survey(Run& run, const Goal& end, const Questions& questions,
              std::span<Observer* const> others = {}, const Monitor& monitor = {});

} // namespace carom::measure
