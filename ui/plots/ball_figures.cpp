#include "ui/plots/ball_figures.h"

#include "core/balls/census.h"
#include "core/measure/theory.h"
#include "ui/balls/ball_colours.h"
#include "ui/balls/ball_labels.h"
#include "ui/plots/axis_scale.h"
#include "ui/plots/trace_figure.h"
#include "ui/text/round_step.h"

#include <QObject>

#include <cmath>

namespace carom::ui {
namespace {

/// Among more balls than this, one ball's path through velocities is only clutter.
constexpr std::size_t mostBallsWithPath = 20;

/// The axes reach at least this share of the run's peak RMS speed. Closer in, the solver's residue
/// in a pile at rest would fill the plot and look like motion.
constexpr double leastShareOfPeak = 0.05;

CurveColour curveColourOf(const balls::Ball& ball, const BallGroups& groups) {
    CurveColour colour;
    if (ball.colour)
        colour.own = qRgb(ball.colour->red, ball.colour->green, ball.colour->blue);
    else
        colour.series = groups.colourOf(ball);
    return colour;
}

/// The velocities, as a curve for each colour that the balls have, named after its first ball. With
/// one colour there is nothing to tell apart, and its curve has no points.
std::vector<Curve> velocitiesByColour(const View& view) {
    constexpr std::size_t mostColours = 32;
    constexpr std::size_t mostInLegend = 4;
    const BallGroups start(view.script.scene->balls());
    const std::vector<LikeBalls> crowd = start.sortOut(view.frame);
    const BallGroups groups = start.with(crowd);
    std::vector<Curve> parts;
    std::vector<std::vector<LikeBalls>> members;
    for (const LikeBalls like : crowd) {
        if (like.front().fixed)
            continue;
        const CurveColour colour = curveColourOf(like.front(), groups);
        auto part = std::ranges::find(parts, colour, &Curve::colour);
        if (part == parts.end() && parts.size() == mostColours) {
            (--part)->colour = Grey;
        } else if (part == parts.end()) {
            part = parts.insert(part, {{}, Curve::Style::Dots, colour});
            members.emplace_back();
        }
        members[std::size_t(part - parts.begin())].push_back(like);
    }
    if (parts.size() == 1)
        return parts;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        Curve& part = parts[index];
        for (const LikeBalls like : members[index])
            for (const balls::Ball& ball : like)
                part.points.emplace_back(ball.velocity.x, ball.velocity.y);
        const balls::Ball& first = members[index].front().front();
        part.share = Curve::Share::Part;
        part.inLegend = parts.size() <= mostInLegend;
        std::size_t namesakes = 0;
        if (!first.name.empty())
            for (const LikeBalls like : crowd)
                namesakes += like.front().name == first.name ? like.size() : 0;
        const bool ownName = namesakes >= part.points.size();
        part.name = part.points.size() == 1 || ownName
                        ? ballName(first, PresetWords(*view.script.scene))
                        : QObject::tr("%1 balls").arg(part.points.size());
    }
    return parts;
}

} // namespace

CurveColour followedColour(const View& view) {
    const balls::World& world = view.frame.balls();
    const balls::Ball* ball = world.find(view.selected.value_or(world.firstMovingBall()));
    if (ball == nullptr || ball->fixed)
        return Grey;
    const BallGroups start(view.script.scene->balls());
    return curveColourOf(*ball, start.with(start.sortOut(view.frame)));
}

Figure ballVelocities(const View& view) {
    Figure figure{{"vx", "m/s"}, {"vy", "m/s"}};
    figure.equalScale = true;
    Curve all{QObject::tr("All balls"), Curve::Style::Dots, Blue};
    all.points.reserve(view.frame.balls().balls.size());
    double largest = 0;
    double mass = 0;
    for (const balls::Ball& ball : view.frame.balls().balls)
        if (!ball.fixed && std::isfinite(ball.velocity.x + ball.velocity.y)) {
            all.points.emplace_back(ball.velocity.x, ball.velocity.y);
            largest = std::max({largest, std::abs(ball.velocity.x), std::abs(ball.velocity.y)});
            mass += ball.mass;
        }
    const double peak = mass > 0 ? std::sqrt(2 * view.frame.balls().ledger.peakKinetic / mass) : 0;
    if (std::isfinite(peak))
        largest = std::max(largest, leastShareOfPeak * peak);
    if (largest > 0)
        figure.x.atLeast = figure.y.atLeast = {-largest, largest};

    Curve path = channelCurve(*view.trace, "vx", "vy", figure);
    path.name = QObject::tr("Followed ball");
    path.colour = followedColour(view);
    Curve marker = presentMarker(path, path.colour);
    marker.colour.ringed = true;
    if (all.points.size() <= mostBallsWithPath)
        figure.curves.push_back(std::move(path));
    else
        marker.name = path.name;
    std::vector<Curve> parts = velocitiesByColour(view);
    if (parts.size() == 1) {
        all.colour = parts.front().colour;
        parts.clear();
    } else {
        all.share = Curve::Share::Whole;
        all.inLegend = false;
    }
    figure.curves.push_back(std::move(all));
    std::ranges::move(parts, std::back_inserter(figure.curves));
    figure.curves.push_back(std::move(marker));
    return figure;
}

Figure ballSpeeds(const View& view) {
    Figure figure{{QObject::tr("Speed"), "m/s"}, {QObject::tr("Density"), "s/m"}};
    figure.x.atLeast = figure.y.atLeast = {0, 0};
    const balls::World& world = view.frame.balls();
    const measure::MaxwellLaw maxwell(world);
    const Vec2 flow = maxwell.flow();
    std::vector<double> speeds;
    for (const balls::Ball& ball : world.balls)
        if (!ball.fixed)
            speeds.push_back(length(ball.velocity - flow));
    const balls::Moments& moments = view.frame.census->moments;
    const double temperature = balls::Gauge(world, moments.count).temperature(moments);
    if (!std::isnormal(temperature)) {
        figure.caption = length(flow) > 0 ? QObject::tr("No ball moves relative to another")
                                          : QObject::tr("No ball is moving");
        return figure;
    }

    // Bins follow the temperature rather than the fastest ball, so that they hold still.
    constexpr double lawReach = 4; // standard deviations, beyond which lie 0.03% of the speeds
    constexpr double mostBins = 200;
    const auto count = double(speeds.size());
    const double lawTop = lawReach * std::sqrt(temperature / maxwell.lightestMass());
    const double top = std::max(lawTop, std::ranges::max(speeds));
    if (!isDrawable({0, top}))
        return figure;
    const double wanted = std::clamp(2 * std::sqrt(count), 12.0, 50.0);
    const double binWidth = roundSize(std::max(lawTop / wanted, top / mostBins));
    Curve bars{QObject::tr("Measured"), Curve::Style::Bars, Blue};
    for (int bin = 0; bin <= int(top / binWidth); ++bin)
        bars.points.emplace_back((bin + 0.5) * binWidth, 0);
    for (const double speed : speeds)
        bars.points[std::size_t(speed / binWidth)].ry() += 1 / (count * binWidth);

    Curve law{QObject::tr("Maxwell–Boltzmann"), Curve::Style::Line, Red};
    constexpr int lawSteps = 120;
    const double end = double(bars.points.size()) * binWidth;
    for (int step = 0; step <= lawSteps; ++step) {
        const double speed = end * step / lawSteps;
        law.points.emplace_back(speed, maxwell.density(temperature, speed));
    }
    figure.curves = {std::move(bars), std::move(law)};
    return figure;
}

void breakAtWraps(Curve& curve, const View& view, std::string_view channel) {
    if ((channel != "x" && channel != "y") || view.frame.balls().box.edges != balls::Edges::Wrap)
        return;
    const Trace& trace = *view.trace;
    const Vec2 box = view.frame.balls().box.size();
    const double half = (channel == "x" ? box.x : box.y) / 2;
    const std::size_t position = channelIndex(trace, channel);
    const std::size_t velocity = channelIndex(trace, channel == "x" ? "vx" : "vy");
    for (std::size_t index = 1; index < trace.size(); ++index) {
        const auto before = trace.sample(index - 1);
        const auto after = trace.sample(index);
        const double moved = after[position] - before[position];
        // A fast ball may go right round between two samples, which only its velocity shows.
        const double flown =
            (before[velocity] + after[velocity]) / 2 * (after[TimeChannel] - before[TimeChannel]);
        if (std::abs(moved) > half || std::abs(moved - flown) > half)
            curve.jumps.push_back(index);
    }
    std::ranges::sort(curve.jumps);
    curve.jumps.erase(std::ranges::unique(curve.jumps).begin(), curve.jumps.end());
}

} // namespace carom::ui
