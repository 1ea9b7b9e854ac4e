#include "ui/plots/block_figures.h"

#include "ui/plots/axis_scale.h"
#include "ui/plots/trace_figure.h"
#include "ui/text/value_text.h"

#include <QObject>
#include <QSizeF>

#include <cmath>
#include <numbers>

namespace carom::ui {
namespace {

constexpr double halfTurn = std::numbers::pi;
/// More arcs or mirrors than this merge into a blur.
constexpr double mostMarks = 400;
/// In radians: a narrower wedge is a mere line unless it is stretched.
constexpr double narrowestTrueWedge = 0.25;
/// Relative: a point this near the circle has lost no energy that could be seen.
constexpr double onCircleTolerance = 1e-4;
/// The unfolded view's half width, in the ray's least distances from the corner. 95% of the
/// collisions fall within it.
constexpr double unfoldedReach = 12;

/// θ times 10^exponent, which is of use even where θ itself underflows.
double wedgeAngle(const View& view, long exponent = 0) {
    const blocks::Setup& setup = view.script.scene->blocks();
    const double logSlope = (log10Of(setup.small.mass) - log10Of(setup.big.mass)) / 2;
    constexpr double tangentIsAngleBelow = -8;
    return logSlope < tangentIsAngleBelow
               ? std::pow(10.0, logSlope + double(exponent))
               : std::atan(std::pow(10.0, logSlope)) * std::pow(10.0, double(exponent));
}

QPointF direction(double angle) {
    return {std::cos(angle), std::sin(angle)};
}

double radiusOf(QPointF point) {
    return std::hypot(point.x(), point.y());
}

double angleOf(QPointF point) {
    return std::atan2(point.y(), point.x());
}

double crossOf(QPointF a, QPointF b) {
    return a.x() * b.y() - a.y() * b.x();
}

/// The big and the small block's channels of that name, at the start.
QPointF startPoint(const Trace& trace, const std::string& name) {
    if (trace.size() == 0)
        return {};
    return {trace.sample(0)[channelIndex(trace, name + "_big")],
            trace.sample(0)[channelIndex(trace, name + "_small")]};
}

void addArc(Curve& curve, QSizeF radii, double from, double sweep) {
    constexpr double stepAngle = halfTurn / 90;
    const int steps = int(std::abs(sweep) / stepAngle) + 1;
    for (int step = 0; step <= steps; ++step) {
        const QPointF unit = direction(from + sweep * step / steps);
        curve.points.emplace_back(unit.x() * radii.width(), unit.y() * radii.height());
    }
}

void addSegment(Curve& curve, QPointF from, QPointF to) {
    curve.jumps.push_back(curve.points.size());
    curve.points.insert(curve.points.end(), {from, to});
}

/// What the path covers where only some of its chords were sampled. They are then thousands, and
/// lie closer together than pixels.
Curve crowdedRegion(const Curve& path, QSizeF radii) {
    constexpr double outlineStep = 0.02; // of the radii
    std::vector<QPointF> upper;
    std::vector<QPointF> lower;
    for (std::size_t index = path.jumps.front(); index <= path.jumps.back(); ++index) {
        const QPointF point = path.points[index];
        std::vector<QPointF>& side = point.y() >= 0 ? upper : lower;
        // The last point of a side is tentative, so that the outline reaches the present.
        if (side.size() > 1) {
            const QPointF step = side.back() - side[side.size() - 2];
            if (std::abs(step.x() / radii.width()) + std::abs(step.y() / radii.height()) <
                outlineStep)
                side.pop_back();
        }
        side.push_back(point);
    }
    upper.insert(upper.end(), lower.rbegin(), lower.rend());
    return {QObject::tr("Too dense to draw"), Curve::Style::Fill, Blue, std::move(upper)};
}

/// The path among the states of the starting energy, which form an ellipse of those radii.
Figure phaseFigure(const View& view, const std::string& name, const QString& quantity,
                   QSizeF radii) {
    const Trace& trace = *view.trace;
    Figure figure{channelAxis(trace, name + "_big", QObject::tr("Big: %1").arg(quantity)),
                  channelAxis(trace, name + "_small", QObject::tr("Small: %1").arg(quantity))};
    Curve path = channelCurve(trace, name + "_big", name + "_small", figure);
    path.name.clear();
    if (!radii.isEmpty() && std::isfinite(radii.width() + radii.height())) {
        figure.x.atLeast = {-radii.width(), radii.width()};
        figure.y.atLeast = {-radii.height(), radii.height()};
        Curve ellipse{{}, Curve::Style::Guide, Grey};
        addArc(ellipse, radii, 0, 2 * halfTurn);
        figure.curves.push_back(std::move(ellipse));
        if (!path.jumps.empty() && wedgeAngle(view) * mostMarks < halfTurn)
            figure.curves.push_back(crowdedRegion(path, radii));
        if (view.script.scene->blocks().wall) {
            Curve zone{QObject::tr("End zone"), Curve::Style::Area, Green, {{0, 0}}};
            addArc(zone, radii, 0, wedgeAngle(view));
            figure.curves.push_back(std::move(zone));
        }
    }
    figure.curves.push_back(presentMarker(path, Red));
    figure.curves.push_back(std::move(path));
    return figure;
}

/// Two collisions in a row turn the state by 2θ. The arcs are drawn between the states that the run
/// really reached, so where energy is lost they are missing.
std::vector<Curve> equalArcs(const Trace& trace, double theta, double radius) {
    const std::size_t big = channelIndex(trace, "phase_big");
    const std::size_t small = channelIndex(trace, "phase_small");
    std::vector<QPointF> states; // after 0, 1, 2, ... collisions
    for (std::size_t index = 0; index < trace.size(); ++index)
        if (const auto sample = trace.sample(index);
            sample[CollisionsChannel] == double(states.size()))
            states.emplace_back(sample[big], sample[small]);

    std::vector<Curve> arcs{{QObject::tr("Equal arcs of 2θ"), Curve::Style::Stroke, Orange},
                            {{}, Curve::Style::Stroke, Pink}};
    for (std::size_t count = 1; count < states.size(); ++count) {
        const QPointF from = states[count < 2 ? 0 : count - 2];
        const double sweep = std::remainder(angleOf(states[count]) - angleOf(from), 2 * halfTurn);
        if (std::abs(std::abs(sweep) - 2 * theta) > onCircleTolerance ||
            std::abs(radiusOf(states[count]) / radius - 1) > onCircleTolerance)
            continue;
        Curve& arc = arcs[count / 2 % 2];
        arc.jumps.push_back(arc.points.size());
        addArc(arc, {radius, radius}, angleOf(from), sweep);
    }
    return arcs;
}

QString angleCaption(double theta) {
    return theta > 0 ? QObject::tr("θ = %1 rad").arg(valueLabel(theta)) : QString();
}

} // namespace

Figure phaseCircle(const View& view) {
    const double radius = radiusOf(startPoint(*view.trace, "phase"));
    const double theta = wedgeAngle(view);
    Figure figure = phaseFigure(view, "phase", "√m·v", {radius, radius});
    figure.equalScale = true;
    const Scene& scene = *view.script.scene;
    if (!scene.blocks().wall)
        return figure;
    if (scene.settings.restitution.bodies.value() == 1 &&
        scene.settings.restitution.walls.value() == 1 && radius > 0 && theta * mostMarks > halfTurn)
        for (Curve& arcs : equalArcs(*view.trace, theta, radius))
            figure.curves.insert(figure.curves.begin(), std::move(arcs));
    figure.caption = angleCaption(theta);
    return figure;
}

Figure phaseEllipse(const View& view) {
    const Trace& trace = *view.trace;
    const auto exponentOf = [&](std::string_view key) {
        return double(trace.channels()[channelIndex(trace, key)].exponent);
    };
    const double logRadius =
        std::log10(radiusOf(startPoint(trace, "phase"))) + exponentOf("phase_big");
    const auto topSpeed = [&](const blocks::Block& block, std::string_view key) {
        return std::pow(10.0, logRadius - log10Of(block.mass) / 2 - exponentOf(key));
    };
    const blocks::Setup& setup = view.script.scene->blocks();
    return phaseFigure(view, "v", QObject::tr("velocity"),
                       {topSpeed(setup.big, "v_big"), topSpeed(setup.small, "v_small")});
}

Figure wedge(const View& view) {
    const Trace& trace = *view.trace;
    Figure figure{channelAxis(trace, "wedge_big", QObject::tr("Big: √m·x")),
                  channelAxis(trace, "wedge_small", QObject::tr("Small: √m·x"))};
    Curve path = channelCurve(trace, "wedge_big", "wedge_small", figure);
    path.name.clear();
    const double theta = wedgeAngle(view);
    // The frame holds still while the blocks leave.
    const double reach = 1.2 * radiusOf(startPoint(trace, "wedge"));
    figure.x.atLeast = {0, reach};
    figure.y.atLeast = {-0.04 * reach * std::sin(theta), reach * std::sin(theta)};
    figure.cropped = reach > 0 && view.script.scene->blocks().wall;
    figure.equalScale = theta >= narrowestTrueWedge;
    figure.caption = angleCaption(theta);
    if (!figure.equalScale)
        figure.caption += QObject::tr(" (drawn stretched)");
    const double beyond = 1000 * reach;
    figure.curves.push_back({QObject::tr("Blocks touch"),
                             Curve::Style::Guide,
                             Orange,
                             {{0, 0}, beyond * direction(theta)}});
    if (view.script.scene->blocks().wall)
        figure.curves.push_back(
            {QObject::tr("Wall"), Curve::Style::Guide, Grey, {{0, 0}, {beyond, 0}}});
    figure.curves.push_back(presentMarker(path, Red));
    figure.curves.push_back(std::move(path));
    return figure;
}

Figure unfoldedWedge(const View& view) {
    const Trace& trace = *view.trace;
    Figure figure{channelAxis(trace, "wedge_big", QObject::tr("Along the wall's mirror")),
                  channelAxis(trace, "wedge_small", QObject::tr("Across it"))};
    figure.equalScale = figure.cropped = true;
    const QPointF start = startPoint(trace, "wedge");
    const QPointF velocity = startPoint(trace, "phase");
    const QPointF heading =
        velocity / std::max(radiusOf(velocity), std::numeric_limits<double>::min());
    const double miss = crossOf(start, heading); // the ray's least distance from the corner, signed
    const double turn = miss < 0 && view.script.scene->blocks().wall ? -1 : 1;
    const double theta = wedgeAngle(view);
    const double anglePerReading = wedgeAngle(view, trace.channels()[CollisionsChannel].exponent);

    // Each collision passes into the next mirror image of the wedge; every other one is flipped.
    Curve path = channelCurve(trace, "wedge_big", "wedge_small", figure);
    path.name.clear();
    path.jumps.clear();
    double swept = 0;
    for (std::size_t index = 0; index < path.points.size(); ++index) {
        const double collisions = trace.sample(index)[CollisionsChannel];
        const double within = angleOf(path.points[index]);
        swept = collisions * anglePerReading;
        const bool flipped = std::fmod(collisions, 2) == 1;
        path.points[index] = radiusOf(path.points[index]) *
                             direction(turn * swept + (flipped ? theta - within : within));
    }

    const double whole = 1.1 * radiusOf(start);
    const double reach = miss == 0 ? whole : std::min(whole, unfoldedReach * std::abs(miss));
    figure.x.atLeast = {-reach, reach};
    figure.y.atLeast.include(-turn * reach / 20);
    figure.y.atLeast.include(turn * std::max(0.7 * reach, 1.5 * std::abs(miss)));

    Curve crossed{QObject::tr("Mirrors crossed"), Curve::Style::Guide, Orange};
    Curve ahead{QObject::tr("Other mirrors"), Curve::Style::Guide, Grey};
    const bool everyOne = theta * mostMarks > halfTurn;
    const double spacing = everyOne ? theta : halfTurn / 60;
    const int last = view.script.scene->blocks().wall ? int(halfTurn / spacing) + 1 : 1;
    for (int mirror = 0; mirror <= last; ++mirror) {
        const double angle = turn > 0 ? mirror * spacing : theta - mirror * spacing;
        const bool isCrossed = mirror > 0 && (mirror - 0.5) * spacing < swept;
        addSegment(isCrossed ? crossed : ahead, {0, 0}, 10 * reach * direction(angle));
    }
    figure.caption = everyOne ? angleCaption(theta) : QObject::tr("Not all are drawn");
    const QPointF nearest = miss * QPointF(heading.y(), -heading.x());
    Curve straight{{}, Curve::Style::Dashes, Blue, {start, nearest + 10 * reach * heading}};
    figure.curves = {std::move(ahead), std::move(crossed), std::move(straight),
                     presentMarker(path, Red)};
    figure.curves.push_back(std::move(path));
    return figure;
}

} // namespace carom::ui
