#include "core/io/trajectory.h"

#include "core/model/error.h"
#include "core/model/limits.h"
#include "core/run/samples.h"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <array>

namespace carom {
namespace {

measure::Ticks trajectoryTicks(const Scene& scene, const Rational& every, const Rational& until) {
    checkTrajectory(scene, every, until);
    return {0, every, sampleCount(every, until)};
}

/// ASE takes only elements for species, and viewers colour by them. So each group borrows one.
std::string_view speciesOf(const balls::Ball& ball, std::size_t group) {
    constexpr auto elements = std::to_array<std::string_view>(
        {"H", "He", "Li", "Be", "B", "C", "N", "O", "F", "Ne", "Na", "Mg", "Al", "Si", "P", "S"});
    return ball.fixed ? "X" : elements[group % elements.size()];
}

/// With "_" for whatever Python's split() or a C library would take for a gap.
std::string asOneWord(std::string name) {
    constexpr auto wideGaps = std::to_array<std::string_view>(
        {"\u0085", "\u00a0", "\u1680", "\u2000", "\u2001", "\u2002", "\u2003", "\u2004", "\u2005",
         "\u2006", "\u2007", "\u2008", "\u2009", "\u200a", "\u2028", "\u2029", "\u202f", "\u205f",
         "\u3000"});
    for (const std::string_view gap : wideGaps)
        for (std::size_t at = name.find(gap); at != std::string::npos; at = name.find(gap, at))
            name.erase(at + 1, gap.size() - 1)[at] = '_';
    std::ranges::replace_if(name, [](unsigned char c) { return c <= ' '; }, '_');
    return name.empty() ? "-" : name;
}

} // namespace

TrajectoryFormat trajectoryFormat(std::string_view suffix) {
    return suffix == "xyz" || suffix == "extxyz" ? TrajectoryFormat::ExtendedXyz
                                                 : TrajectoryFormat::Csv;
}

void checkTrajectory(const Scene& scene, const Rational& every, const Rational& until) {
    if (!scene.description().isSandbox)
        throw InputError(say("a trajectory is of balls; --samples has the blocks' positions"));
    const auto frames = static_cast<double>(sampleCount(every, until));
    const double count = balls::ballCount(scene.balls());
    if (frames * count > limits::csvRows)
        throw InputError(say("{} frames of {} balls are past the limit of 10^8 rows; choose "
                             "a longer time between them",
                             frames, count));
}

TrajectoryWriter::TrajectoryWriter(const Scene& scene, const Rational& every, const Rational& until,
                                   TrajectoryFormat format, Sink& sink, CsvDialect dialect)
    : Sampler(trajectoryTicks(scene, every, until), measure::Odometer::Reads::Positions),
      format_(format), sink_(sink), csv_(sink, dialect),
      fillStarts_{static_cast<BallId>(scene.balls().balls.size())} {
    for (const balls::Fill& fill : scene.balls().fills)
        fillStarts_.push_back(fillStarts_.back() + static_cast<BallId>(fill.count.value()));
    if (format == TrajectoryFormat::Csv)
        csv_.header(
            std::to_array<std::string_view>({"time", "id", "x", "y", "vx", "vy", "radius", "mass",
                                             "fixed", "angle", "spin", "group", "name"}));
}

void TrajectoryWriter::sample(const measure::Sight& now) {
    if (format_ == TrajectoryFormat::Csv)
        writeRows(now.world());
    else
        writeXyzFrame(now.world());
}

const TrajectoryWriter::Group& TrajectoryWriter::groupOf(const balls::Ball& ball) {
    const std::ptrdiff_t fill =
        (std::ranges::upper_bound(fillStarts_, ball.id) - fillStarts_.begin()) %
        std::ssize(fillStarts_); // from 1; 0 for a ball of no fill
    const std::pair<std::string_view, std::ptrdiff_t> key{ball.name.text(),
                                                          ball.name.empty() ? fill : 0};
    auto found = groups_.find(key);
    if (found == groups_.end())
        found = groups_.emplace(key, Group{groups_.size(), asOneWord(ball.name.text())}).first;
    return found->second;
}

void TrajectoryWriter::writeRows(const balls::World& world) {
    for (const balls::Ball& ball : world.balls) {
        const Vec2 position = odometer().find(ball.id)->position;
        csv_.number(world.time);
        csv_.digits(ball.id);
        for (const double value :
             {position.x, position.y, ball.velocity.x, ball.velocity.y, ball.radius, ball.mass})
            csv_.number(value);
        csv_.text(ball.fixed ? "true" : "false");
        csv_.number(ball.angle);
        csv_.number(ball.spin);
        csv_.digits(groupOf(ball).number);
        csv_.text(ball.name.text());
        csv_.endRow();
    }
}

// OVITO reads `velo` as the velocity, and ASE finds it from `momenta` and `masses`.
void TrajectoryWriter::writeXyzFrame(const balls::World& world) {
    constexpr std::size_t flushBytes = std::size_t{64} * 1024;
    double depth = 0; // a cell without one cannot be inverted
    for (const balls::Ball& ball : world.balls)
        depth = std::max(depth, 2 * ball.radius);
    const Vec2 box = world.box.size();
    fmt::memory_buffer text;
    fmt::format_to(fmt::appender(text),
                   "{}\nLattice=\"{} 0 0 0 {} 0 0 0 {}\" Properties=species:S:1:pos:R:3:velo:R:3:"
                   "radius:R:1:masses:R:1:momenta:R:3:id:I:1:group:I:1:name:S:1 Time={:#} "
                   "pbc=\"{}\"\n",
                   world.balls.size(), box.x, box.y, depth > 0 ? depth : 1, world.time,
                   world.box.edges == balls::Edges::Wrap ? "T T F" : "F F F");
    for (const balls::Ball& ball : world.balls) {
        const Group& group = groupOf(ball);
        const Vec2 position = odometer().find(ball.id)->position;
        const Vec2 momentum = ball.velocity * ball.mass;
        fmt::format_to(
            fmt::appender(text), FMT_COMPILE("{} {} {} 0 {} {} 0 {} {} {} {} 0 {} {} {}\n"),
            speciesOf(ball, group.number), position.x, position.y, ball.velocity.x, ball.velocity.y,
            ball.radius, ball.mass, momentum.x, momentum.y, ball.id, group.number, group.word);
        if (text.size() >= flushBytes) {
            sink_.write({text.data(), text.size()});
            text.clear();
        }
    }
    sink_.write({text.data(), text.size()});
}

} // namespace carom
