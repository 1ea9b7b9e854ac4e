#pragma once

#include "core/io/csv.h"
#include "core/measure/odometer.h"

namespace carom {

/// The header, and one row of every channel at the times 0, every, 2 every, ... up to `until`.
/// Throws InputError, before writing, as sampleCount does.
void writeSamples(Run& run, const Rational& every, const Rational& until, CsvWriter& csv,
                  const Monitor& monitor = {});

/// The same rows, of a sandbox run that it observes.
class SampleWriter final : public measure::Sampler {
public:
    /// With none chosen it follows the first ball that is no peg. Throws as sampleCount does.
    SampleWriter(const Rational& every, const Rational& until, std::optional<BallId> followed,
                 CsvWriter& csv);

    void begin(const measure::Sight& start) override;

private:
    void sample(const measure::Sight& now) override;

    std::optional<BallId> followed_;
    CsvWriter& csv_;
    std::vector<Channel> channels_;
};

} // namespace carom
