#pragma once

#include "core/run/run.h"

namespace carom {

/// How many of the times 0, every, 2 every, ... are not past `until`. Throws InputError unless
/// `every` is above 0 and the count is within the limit on CSV rows.
std::uint64_t sampleCount(const Rational& every, const Rational& until);

/// Takes the run to each of those times in turn and calls `look`, until the run can go no further.
void sampleRun(Run& run, const Rational& every, const Rational& until,
               const std::function<void(const Run&)>& look, const Monitor& monitor = {});

} // namespace carom
