#include "core/io/state_csv.h"

#include "core/balls/world.h"
#include "core/blocks/state.h"
#include "core/model/decimal_spelling.h"
#include "core/run/samples.h"

#include <array>

namespace carom {
namespace {

void writeBlockState(std::string_view id, const blocks::Block& block, CsvWriter& csv) {
    csv.text(id);
    for (const Number& value : {block.position, block.velocity, block.width, block.mass})
        csv.digits(decimalSpelling(value));
    csv.endRow();
}

/// Every digit, which the channel's double would round; empty once the blocks have collapsed.
std::string countText(const Run& run) {
    if (run.script().scene->experiment() == Experiment::Balls)
        return run.place().collisions.get_str(); // their frame is a copy of every ball
    const std::optional<Integer> count = run.frame().report.collisions;
    return count ? count->get_str() : "";
}

} // namespace

void writeState(const Frame& frame, CsvWriter& csv) {
    if (frame.blocks) {
        csv.header(std::to_array<std::string_view>({"id", "x", "vx", "width", "mass"}));
        writeBlockState("small", frame.blocks->small, csv);
        writeBlockState("big", frame.blocks->big, csv);
        return;
    }
    csv.header(std::to_array<std::string_view>({"id", "x", "y", "vx", "vy", "radius", "mass"}));
    for (const balls::Ball& ball : frame.balls->balls) {
        csv.digits(ball.id);
        for (const double value : {ball.position.x, ball.position.y, ball.velocity.x,
                                   ball.velocity.y, ball.radius, ball.mass})
            csv.number(value);
        csv.endRow();
    }
}

void writeSamples(Run& run, const Rational& every, const Rational& until, CsvWriter& csv,
                  const Monitor& monitor) {
    sampleCount(every, until);
    const std::vector<Channel> channels = run.engine().channels();
    for (const Channel& channel : channels)
        csv.text(channel.key);
    csv.endRow();

    const auto writeSample = [&](const Run& sampled) {
        const Readings readings = sampled.engine().readings(0);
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
