#pragma once

#include "core/io/csv.h"
#include "core/run/run.h"

namespace carom {

/// The header, and one row of every channel at the times 0, every, 2 every, ... up to `until`.
/// Throws InputError, before writing, as sampleCount does.
void writeSamples(Run& run, const Rational& every, const Rational& until, CsvWriter& csv,
                  const Monitor& monitor = {});

} // namespace carom
