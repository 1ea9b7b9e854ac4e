#include "core/io/samples_csv.h"

#include "core/measure/followed_ball.h"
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

std::vector<Channel> writeSampleHeader(const Run& run, CsvWriter& csv) {
    std::vector<Channel> channels = run.engine().channels();
    for (const Channel& channel : channels)
        csv.text(channel.key);
    csv.endRow();
    return channels;
}

void writeSample(const Run& run, std::span<const Channel> channels, BallId followed,
                 CsvWriter& csv) {
    const Readings readings = run.engine().readings(followed);
    for (std::size_t index = 0; index < channels.size(); ++index) {
        if (index == CollisionsChannel)
            csv.digits(countText(run));
        else
            csv.number(readings[index], channels[index].exponent);
    }
    csv.endRow();
}

} // namespace

void writeSamples(Run& run, const Rational& every, const Rational& until, CsvWriter& csv,
                  const Monitor& monitor) {
    sampleCount(every, until);
    const std::vector<Channel> channels = writeSampleHeader(run, csv);
    run.seek(Goal::at(Place{}), monitor.cancelOnly());
    const BallId followed = run.description().firstMovingBody(run.frame());
    sampleRun(
        run, every, until, [&](const Run& now) { writeSample(now, channels, followed, csv); },
        monitor);
}

SampleWriter::SampleWriter(const Rational& every, const Rational& until,
                           std::optional<BallId> followed, CsvWriter& csv)
    : Sampler({0, every, sampleCount(every, until)}), followed_(followed), csv_(csv) {}

void SampleWriter::begin(const measure::Sight& start) {
    followed_ = measure::followedIn(start.world(), followed_);
    channels_ = writeSampleHeader(start.run(), csv_);
}

void SampleWriter::sample(const measure::Sight& now) {
    writeSample(now.run(), channels_, *followed_, csv_);
}

} // namespace carom
