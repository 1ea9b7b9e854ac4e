#include "ui/plots/heat_figures.h"

#include "core/balls/piston/axial_motion.h"
#include "core/balls/world.h"
#include "ui/plots/trace_figure.h"
#include "ui/text/value_text.h"

#include <QObject>

namespace carom::ui {
namespace {

/// The gas at one sample.
struct GasState {
    double area;     ///< m²
    double pressure; ///< N/m; NaN until the gauge has settled
    double workIn;   ///< J
    double heatIn;
    double temperature;
    Instant instant;
};
using GasHistory = std::span<const GasState>;

/// The samples that have a piston.
std::vector<GasState> gasHistoryOf(const Trace& trace) {
    const std::size_t area = channelIndex(trace, "area");
    const std::size_t pressure = channelIndex(trace, "piston_pressure");
    const std::size_t work = channelIndex(trace, "work_in");
    const std::size_t heat = channelIndex(trace, "heat_in");
    const std::size_t temperature = channelIndex(trace, "temperature");
    const std::size_t count = channelIndex(trace, "balls");
    std::vector<GasState> history;
    for (std::size_t index = 0; index < trace.size(); ++index) {
        const auto sample = trace.sample(index);
        if (!std::isfinite(sample[area]))
            continue;
        // The first few hits give a wild mean, which would take up the whole axis.
        const bool settled =
            !history.empty() &&
            sample[CollisionsChannel] - history.front().instant.collisions >= 2 * sample[count];
        history.push_back({sample[area],
                           settled ? sample[pressure] : NAN,
                           sample[work],
                           sample[heat],
                           sample[temperature],
                           {sample[TimeChannel], sample[CollisionsChannel]}});
    }
    return history;
}

/// The last whole trip of the piston out and back, counted from the start; empty if there is none.
GasHistory lastCycleOf(GasHistory history, Span areas) {
    constexpr double leastStroke = 0.2; // of the areas: a free piston's jitter is less
    constexpr double closing = 0.02;    // of the stroke
    const double stroke = leastStroke * std::max(areas.width(), areas.middle() / 2);
    std::vector<std::size_t> turns{0}; // the last is as far as the present stroke has come
    double heading = 0;
    for (std::size_t index = 1; index < history.size(); ++index) {
        const double step = history[index].area - history[turns.back()].area;
        if (step * heading > 0) {
            turns.back() = index;
        } else if (std::abs(step) > stroke) {
            turns.push_back(index);
            heading = step;
        }
    }
    for (std::size_t end = (turns.size() - 1) / 2 * 2; end >= 2; end -= 2) {
        const double from = history[turns[end - 2]].area;
        const double out = history[turns[end - 1]].area - from;
        const bool finished = end + 1 < turns.size();
        if (std::abs(history[turns[end]].area - from) <=
            (finished ? leastStroke : closing) * std::abs(out))
            return history.subspan(turns[end - 2], turns[end] - turns[end - 2] + 1);
    }
    return {};
}

/// Few enough corners to fill quickly.
std::vector<QPointF> outlineOf(GasHistory history) {
    constexpr std::size_t mostCorners = 400;
    std::vector<QPointF> corners;
    for (std::size_t index = 0; index < history.size(); ++index)
        if (std::isfinite(history[index].pressure) &&
            (index % (history.size() / mostCorners + 1) == 0 || index + 1 == history.size()))
            corners.emplace_back(history[index].area, history[index].pressure);
    return corners;
}

/// J that came in, without what went out. It is summed over twelfths of the cycle, as heat goes to
/// and fro from one collision to the next.
double heatTakenIn(GasHistory cycle) {
    const double twelfth = (cycle.back().instant.time - cycle.front().instant.time) / 12;
    double taken = 0;
    const GasState* last = &cycle.front();
    for (const GasState& state : cycle)
        if (state.instant.time - last->instant.time >= twelfth || &state == &cycle.back())
            taken += std::max(state.heatIn - std::exchange(last, &state)->heatIn, 0.0);
    return taken;
}

/// The work comes from the ledger, since the gauge lags and is noisy.
void shadeWork(Figure& figure, GasHistory history, Span areas) {
    const GasHistory cycle = lastCycleOf(history, areas);
    const GasHistory shaded = cycle.empty() ? history : cycle;
    std::vector<QPointF> outline = outlineOf(shaded);
    double workIn = shaded.back().workIn - shaded.front().workIn;
    if (outline.empty() || workIn == 0)
        return;
    if (cycle.empty()) {
        const QPointF first = outline.front();
        outline.insert(outline.end(), {{outline.back().x(), 0}, {first.x(), 0}});
    } else { // the samples at its two ends are not at quite the same area
        workIn += outline.back().y() * (cycle.back().area - cycle.front().area);
    }
    const QString words = cycle.empty() ? QObject::tr("So far: %1 J of work %2")
                                        : QObject::tr("Last cycle: %1 J of work %2");
    figure.caption = words.arg(valueLabel(std::abs(workIn), 3),
                               workIn > 0 ? QObject::tr("in") : QObject::tr("out"));
    if (const double heat = cycle.empty() ? 0 : heatTakenIn(cycle); workIn < 0 && heat > -workIn)
        figure.caption = QObject::tr("Last cycle: %1 J out, η = %2")
                             .arg(valueLabel(-workIn, 3), valueLabel(-workIn / heat, 2));
    figure.curves.push_back({{}, Curve::Style::Area, Green, std::move(outline)});
}

/// P Aⁿ is constant, through `start`. It ends above that pressure.
Curve polytrope(const QString& name, std::size_t colour, int power, QPointF start, Span areas,
                double highest) {
    constexpr int steps = 80;
    Curve curve{name, Curve::Style::Dashes, colour};
    curve.dashes = power == 1 ? 0 : 3;
    for (int step = 0; step <= steps; ++step) {
        const double area = areas.valueAt(double(step) / steps);
        if (const double pressure = start.y() * std::pow(start.x() / area, power);
            pressure <= highest)
            curve.points.emplace_back(area, pressure);
    }
    return curve;
}

QString noPistonCaption() {
    return QObject::tr("There is no piston");
}

} // namespace

Figure pressureAgainstArea(const View& view) {
    const Trace& trace = *view.trace;
    Figure figure{channelAxis(trace, "area"),
                  channelAxis(trace, "piston_pressure", QObject::tr("Pressure"))};
    figure.y.atLeast = {0, 0};
    const std::vector<GasState> history = gasHistoryOf(trace);
    const balls::World& world = view.frame.balls();
    if (history.empty() || world.pistons.empty()) {
        figure.caption = noPistonCaption();
        return figure;
    }
    Curve path{QObject::tr("Measured"), Curve::Style::Line, Blue};
    Span areas;
    double highest = 0;
    for (const GasState& state : history) {
        areas.include(state.area);
        if (std::isfinite(state.pressure)) {
            path.points.emplace_back(state.area, state.pressure);
            path.instants.push_back(state.instant);
            highest = std::max(highest, state.pressure);
        }
    }
    const Curve marker = presentMarker(path, Red);
    figure.curves.push_back(std::move(path));

    const balls::Piston& piston = world.pistons.front();
    const double place = placeOf(piston);
    const auto count = std::ranges::count_if(world.balls, [&](const balls::Ball& ball) {
        return !ball.fixed && componentOf(ball.position, piston.axis) < place;
    });
    const GasState& first = history.front();
    if (const QPointF start(first.area, double(count) * first.temperature / first.area);
        std::isnormal(start.y())) {
        const Span wider{0.85 * areas.low, 1.08 * areas.high};
        figure.x.atLeast = wider;
        figure.y.atLeast.include(start.y());
        highest = 1.3 * std::max(highest, start.y());
        figure.curves.push_back(
            polytrope(QObject::tr("Isotherm"), Orange, 1, start, wider, highest));
        figure.curves.push_back(polytrope(QObject::tr("Adiabat"), Pink, 2, start, wider, highest));
    }
    if (count > 0)
        shadeWork(figure, history, areas);
    else
        figure.caption = QObject::tr("This area holds no gas");
    figure.curves.push_back(marker);
    return figure;
}

Figure firstLaw(const View& view) {
    const Trace& trace = *view.trace;
    Figure figure{channelAxis(trace, "time"), channelAxis(trace, "energy", QObject::tr("Energy"))};
    const auto curveOf = [&](std::string_view key, const QString& name, std::size_t colour) {
        Curve curve = channelCurve(trace, "time", key, figure);
        curve.name = name;
        curve.colour = colour;
        return curve;
    };
    Curve heat = curveOf("heat_in", QObject::tr("Heat in"), Red);
    Curve work = curveOf("work_in", QObject::tr("Work in"), Blue);
    Curve change = curveOf("energy", QObject::tr("Change of energy"), Green);
    Curve other = curveOf("energy_lost", QObject::tr("Lost otherwise"), Pink);
    change.dashes = 4; // heat or work alone must still show through it
    const double initial = view.frame.balls().ledger.energyInitial;
    for (std::size_t index = 0; index < trace.size(); ++index) {
        change.points[index].ry() -= initial;
        other.points[index].ry() += heat.points[index].y() + work.points[index].y();
    }
    figure.curves = {std::move(heat), std::move(work), std::move(change)};
    balls::Losses rest = view.frame.balls().ledger.lost;
    rest.heat = rest.work = 0;
    constexpr double rounding = 1e-9; // of the energy
    const double noticeable = rounding * view.frame.balls().ledger.peakKinetic;
    if (std::abs(rest.total()) > noticeable)
        figure.curves.push_back(std::move(other));
    if (noticeable > 0) // so that a closed box's rounding does not fill the plot
        figure.y.atLeast = {-1e3 * noticeable, 1e3 * noticeable};
    return figure;
}

Figure pistonPosition(const View& view) {
    const Trace& trace = *view.trace;
    Figure figure{channelAxis(trace, "time"), channelAxis(trace, "piston_position")};
    figure.y.atLeast = {0, 0};
    figure.curves.push_back(channelCurve(trace, "time", "piston_position", figure));
    figure.curves.back().name.clear();
    if (view.frame.balls().pistons.empty())
        figure.caption = noPistonCaption();
    return figure;
}

} // namespace carom::ui
