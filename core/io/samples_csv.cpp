#include "core/io/samples_csv.h"

#include "core/run/samples.h"

namespace carom {
namespace {

/// Every digit, which the channel's double would round; empty once the blocks have collapsed.
std::string countText(const Run& run) {
    if (!run.description().anyMagnitude)
        return run.place().collisions.get_str(); // their frame is a copy of every ball
    const std::optional<Integer> count = run.frame().report.collisions;
    return count ? count->get_str() : "";
}

} // namespace

void writeSamples(Run& run, const Rational& every, const Rational& until, CsvWriter& csv,
                  const Monitor& monitor) {
    sampleCount(every, until);
    const std::vector<Channel> channels = run.engine().channels();
    for (const Channel& channel : channels)
        csv.text(channel.key);
    csv.endRow();

    run.seek(Goal::at(Place{}), monitor.cancelOnly());
    const BallId followed = run.description().firstMovingBody(run.frame());
    const auto writeSample = [&](const Run& sampled) {
        const Readings readings = sampled.engine().readings(followed);
        for (std::size_t index = 0; index < channels.size(); ++index) {
            if (index == CollisionsChannel)
                csv.digits(countText(sampled));
            else
                csv.number(readings[index], channels[index].exponent);
        }
        csv.endRow();
    };
    sampleRun(run, every, until, writeSample, monitor);
}

} // namespace carom
