#include "ui/plots/plot_table.h"

#include "core/balls/census.h"
#include "core/model/error.h"
#include "core/model/user_text.h"
#include "ui/balls/gauges.h"
#include "ui/editor/experiment_editor.h"
#include "ui/plots/ball_figures.h"
#include "ui/plots/block_figures.h"
#include "ui/plots/energy_bars.h"
#include "ui/plots/heat_figures.h"
#include "ui/plots/measured_figures.h"
#include "ui/plots/plot_export.h"
#include "ui/plots/rounding.h"
#include "ui/plots/trace_figure.h"
#include "ui/text/language.h"

namespace carom::ui {
namespace {

/// Without gravity the total is the kinetic energy, which must still show through it.
constexpr int longDashes = 4;

struct TimeCurve {
    std::string_view channel;
    std::string_view name = {};               ///< a phrase()
    std::optional<std::size_t> colour = Blue; ///< none: the followed ball's
    int dashes = 0;
};

/// Channels of one unit against time, on an axis that bears the plot's title.
PlotKind againstTime(const QString& name, std::string_view title, std::vector<TimeCurve> curves) {
    return {name, translated(title), [title, curves = std::move(curves)](const View& view) {
                const Trace& trace = *view.trace;
                Figure figure{channelAxis(trace, "time"),
                              channelAxis(trace, curves[0].channel, translated(title))};
                for (const TimeCurve& one : curves)
                    figure.y.exponent =
                        std::max(figure.y.exponent, channelAxis(trace, one.channel).exponent);
                for (const TimeCurve& one : curves) {
                    Curve& curve = figure.curves.emplace_back(
                        channelCurve(trace, "time", one.channel, figure));
                    breakAtWraps(curve, view, one.channel);
                    curve.name = translated(one.name);
                    curve.colour = one.colour ? *one.colour : followedColour(view);
                    curve.dashes = one.dashes;
                }
                return figure;
            }};
}

PlotKind againstChannel(const QString& name, const QString& title, std::string y, std::string x) {
    return {name, title, [y = std::move(y), x = std::move(x)](const View& view) {
                Figure figure{channelAxis(*view.trace, x), channelAxis(*view.trace, y)};
                Curve path = channelCurve(*view.trace, x, y, figure);
                breakAtWraps(path, view, x);
                breakAtWraps(path, view, y);
                path.name.clear();
                if (y == "x" || y == "y" || y == "vx" || y == "vy")
                    path.colour = followedColour(view);
                figure.curves.push_back(presentMarker(path, Red));
                figure.curves.push_back(std::move(path));
                return figure;
            }};
}

PlotKind driftPlot() {
    PlotKind drift = againstTime("energy-drift", phrase("Energy drift"), {{"energy_drift"}});
    drift.make = [make = drift.make](const View& view) {
        Figure figure = make(view);
        figure.roundingLevel = roundingLevelOf(view);
        return figure;
    };
    return drift;
}

PlotKind barsPlot(std::vector<EnergyBar> bars) {
    return {"energy-bars", QObject::tr("Energy bars"),
            [bars = std::move(bars)](const View& view) { return energyBars(view, bars); }};
}

/// Whether a ball spins, may come to, or has done so in this run.
bool showsRotation(const View& view) {
    const Trace& trace = *view.trace;
    const std::size_t rotational = channelIndex(trace, "rotational");
    for (std::size_t index = 0; index < trace.size(); ++index)
        if (trace.sample(index)[rotational] > 0)
            return true;
    return view.frame.census->turns;
}

/// One plot in two forms, for scenes without rotation and with it.
PlotKind byRotation(PlotKind smooth, const PlotKind& turning) {
    smooth.make = [without = smooth.make, with = turning.make](const View& view) {
        return showsRotation(view) ? with(view) : without(view);
    };
    return smooth;
}

/// Where the balls' kinetic energy is in parts, free pistons' is one more.
PlotKind withPistonCurve(PlotKind plot) {
    plot.make = [make = plot.make](const View& view) {
        Figure figure = make(view);
        Curve curve = channelCurve(*view.trace, "time", "piston_kinetic", figure);
        curve.name = translated(phrase("Pistons"));
        curve.colour = Grey;
        if (std::ranges::any_of(curve.points, &QPointF::y))
            figure.curves.push_back(std::move(curve));
        return figure;
    };
    return plot;
}

PlotKind ballEnergyPlot() {
    const TimeCurve potential{"potential", phrase("Potential"), Blue};
    const TimeCurve total{"energy", phrase("Total"), Green, longDashes};
    return byRotation(
        againstTime("energy", phrase("Energy"),
                    {{"kinetic", phrase("Kinetic"), Orange},
                     potential,
                     total,
                     {"energy_lost", phrase("Lost"), Pink}}),
        withPistonCurve(againstTime("energy", phrase("Energy"),
                                    {{"translational", phrase("Translation"), Orange},
                                     {"rotational", phrase("Rotation"), Red},
                                     potential,
                                     total,
                                     {"lost_friction", phrase("Lost to friction"), Pale},
                                     {"energy_lost", phrase("All lost"), Pink, longDashes}})));
}

PlotKind ballBarsPlot() {
    const auto withKinetic = [](std::vector<EnergyBar> bars) {
        bars.insert(bars.end(), {{"potential", phrase("Height"), Blue, false, "elastic"},
                                 {"elastic", phrase("In springs"), Green},
                                 {"lost_impacts", phrase("Lost in impacts"), Pink, true},
                                 {"lost_friction", phrase("Lost to friction"), Pale},
                                 {"lost_drag", phrase("Lost to drag"), Red},
                                 {"lost_flocking", phrase("Lost to flocking"), Green},
                                 {"heat_in", phrase("Lost as heat"), Red, false, {}, true},
                                 {"work_in", phrase("Lost as work"), Green, false, {}, true},
                                 {"lost_edits", phrase("Lost to edits"), Pale}});
        return barsPlot(std::move(bars));
    };
    return byRotation(withKinetic({{"kinetic", phrase("Kinetic"), Orange, true}}),
                      withKinetic({{"translational", phrase("Translation"), Orange, true},
                                   {"rotational", phrase("Rotation"), Red, true},
                                   {"piston_kinetic", phrase("Pistons"), Grey}}));
}

bool hasPiston(const View& view) {
    return !view.frame.balls().pistons.empty();
}

bool hasHeatOrWork(const View& view) {
    return involvesHeat(view.frame.balls()) || view.frame.balls().ledger.lost.heat != 0;
}

bool hasLinks(const View& view) {
    return !view.frame.balls().links.empty();
}

bool anyLink(const View& view, auto test) {
    return std::ranges::any_of(view.frame.balls().links, test);
}

/// The energy plot, with the springs' part of the potential where there are any.
PlotKind withSpringCurve(PlotKind plot) {
    plot.make = [make = plot.make](const View& view) {
        Figure figure = make(view);
        if (anyLink(view,
                    [](const balls::Link& link) { return link.kind == balls::LinkKind::Spring; })) {
            Curve& curve =
                figure.curves.emplace_back(channelCurve(*view.trace, "time", "elastic", figure));
            curve.name = translated(phrase("In springs"));
            curve.colour = Grey;
            curve.dashes = longDashes;
        }
        return figure;
    };
    return plot;
}

/// The energy bars, where a spring's damping is booked with drag.
PlotKind withDampingNamed(PlotKind plot) {
    plot.make = [make = plot.make](const View& view) {
        Figure figure = make(view);
        if (anyLink(view, [](const balls::Link& link) {
                return link.kind == balls::LinkKind::Spring && link.damping > 0;
            }))
            figure.y.names.replaceInStrings(translated(phrase("Lost to drag")),
                                            QObject::tr("Drag, damping"));
        return figure;
    };
    return plot;
}

PlotKind tensionPlot() {
    PlotKind plot = againstTime("tension", phrase("Tension"), {{"tension", {}, std::nullopt}});
    plot.make = [make = plot.make](const View& view) {
        Figure figure = make(view);
        if (const auto& points = figure.curves.front().points;
            points.empty() || std::isnan(points.back().y()))
            figure.caption = QObject::tr("Select a ball that has a string, a rod or a spring");
        figure.y.atLeast = {0, 0};
        return figure;
    };
    plot.suits = hasLinks;
    return plot;
}

PlotKind countPlot() {
    return againstTime("collisions", phrase("Collisions"), {{"collisions"}});
}

} // namespace

std::vector<PlotKind> blockPlots() {
    return {
        {"phase", QObject::tr("Phase space, scaled"), phaseCircle},
        {"phase-raw", QObject::tr("Phase space, raw"), phaseEllipse},
        driftPlot(),
        againstTime("position", phrase("Position"),
                    {{"x_small", phrase("Small"), Orange}, {"x_big", phrase("Big"), Blue}}),
        againstTime("velocity", phrase("Velocity"),
                    {{"v_small", phrase("Small"), Orange}, {"v_big", phrase("Big"), Blue}}),
        againstTime("momentum", phrase("Momentum"),
                    {{"momentum_small", phrase("Small"), Orange},
                     {"momentum_big", phrase("Big"), Blue},
                     {"momentum", phrase("Total"), Green}}),
        againstTime("energy", phrase("Kinetic energy"),
                    {{"kinetic_small", phrase("Small"), Orange},
                     {"kinetic_big", phrase("Big"), Blue},
                     {"kinetic", phrase("Total"), Green}}),
        barsPlot({{"kinetic_small", phrase("Small block"), Orange, true},
                  {"kinetic_big", phrase("Big block"), Blue, true},
                  {"energy_lost", phrase("Lost in impacts"), Pink, true}}),
        countPlot(),
        {"wedge", QObject::tr("Wedge of positions"), wedge},
        {"unfolded", QObject::tr("Wedge, unfolded"), unfoldedWedge},
    };
}

std::vector<PlotKind> ballPlots() {
    return {
        {"phase", QObject::tr("Phase space"), ballVelocities, true},
        driftPlot(),
        withSpringCurve(ballEnergyPlot()),
        withDampingNamed(ballBarsPlot()),
        againstTime("momentum", phrase("Total momentum"),
                    {{"momentum_x", "x", Orange}, {"momentum_y", "y", Blue}}),
        againstTime("position", phrase("Ball's position"),
                    {{"x", "x", Grey}, {"y", "y", std::nullopt}}),
        againstTime("velocity", phrase("Ball's velocity"),
                    {{"vx", "vx", Grey}, {"vy", "vy", std::nullopt}}),
        {"speeds", QObject::tr("Speeds"), ballSpeeds, true},
        againstTime("temperature", phrase("Temperature"), {{"temperature"}}),
        againstTime("pressure", phrase("Mean pressure"), {{"pressure"}}),
        {"recent-pressure", QObject::tr("Recent pressure"), recentPressure},
        {"pv", QObject::tr("Pressure against area"), pressureAgainstArea, false, hasPiston},
        {"first-law", QObject::tr("Heat, work and energy"), firstLaw, false, hasHeatOrWork},
        {"piston", QObject::tr("Piston's position"), pistonPosition, false, hasPiston},
        countPlot(),
        tensionPlot(),
        liveProfile("profile-x"),
        liveProfile("profile-x-temperature"),
        liveProfile("profile-y"),
        liveProfile("profile-y-temperature"),
    };
}

std::span<const PlotKind> plotKinds(Experiment experiment) {
    return editorOf(experiment).plots;
}

PlotKind findPlot(const QString& name, const View& view) {
    const Experiment experiment = view.script.scene->experiment();
    const QString wanted = name.toLower();
    for (const PlotKind& kind : plotKinds(experiment))
        if (kind.name == wanted)
            return kind;
    const QStringList keys = wanted.split(':');
    if (keys.size() != 2)
        throw InputError("there is no plot " + inQuotes(name.toStdString()) + " of " +
                         std::string(experimentName(experiment)) + "; the plots are " +
                         plotNames(experiment).join(", ").toStdString() +
                         ", and Y:X for one channel against another");
    const std::string y = keys[0].toStdString();
    const std::string x = keys[1].toStdString();
    return againstChannel(
        wanted,
        QObject::tr("%1 against %2")
            .arg(channelAxis(*view.trace, y).label, channelAxis(*view.trace, x).label),
        y, x);
}

std::optional<Figure> standInFor(const Figure& figure, const QString& name,
                                 const Secrets& secrets) {
    if (!secrets.hides(name.toStdString()) &&
        !secrets.hidesUnit(figure.x.unit + ' ' + figure.y.unit))
        return std::nullopt;
    return Figure{{figure.x.label, figure.x.unit},
                  {figure.y.label, figure.y.unit},
                  {},
                  QObject::tr("Hidden until the reveal")};
}

} // namespace carom::ui
