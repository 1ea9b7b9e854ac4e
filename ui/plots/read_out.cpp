#include "ui/plots/read_out.h"

#include "ui/plots/axis_scale.h"
#include "ui/text/value_text.h"

#include <QLineF>
#include <QObject>

#include <cmath>

namespace carom::ui {
namespace {

/// In pixels: how near the pointer must come.
constexpr double sampleReach = 10;
constexpr double landmarkReach = 20;
/// Of the axis: a lower bump is rounding, and no peak.
constexpr double leastProminence = 1e-9;

/// A point of a curve that the read-out can snap to.
struct Snap {
    QPointF point;
    QString what = {}; ///< empty for a plain sample
    const Curve* curve = nullptr;
};

/// Whether one collision, and no time, lies between a point and the next.
bool collidesAfter(const Curve& curve, std::size_t index) {
    return index + 1 < curve.instants.size() &&
           curve.instants[index + 1].time == curve.instants[index].time &&
           curve.instants[index + 1].collisions - curve.instants[index].collisions == 1;
}

std::optional<Snap> collisionAt(const Curve& curve, std::size_t index, const PlotCanvas& canvas) {
    const bool isAfter = index > 0 && collidesAfter(curve, index - 1);
    if (!isAfter && !collidesAfter(curve, index))
        return std::nullopt;
    const std::size_t after = isAfter ? index : index + 1;
    const QLineF jump(canvas.toPixels(curve.points[after - 1]),
                      canvas.toPixels(curve.points[after]));
    const QString words = jump.length() < 1e-3 ? QObject::tr("Collision %1")
                          : isAfter            ? QObject::tr("Just after collision %1")
                                               : QObject::tr("Just before collision %1");
    return Snap{curve.points[index],
                words.arg(inThrees(QString::number(curve.instants[after].collisions, 'f', 0)))};
}

/// Where y turns on the parabola in time through a point and its two neighbours.
QPointF turningPoint(const Curve& curve, std::size_t index) {
    const Instant before = curve.instants[index - 1];
    const Instant after = curve.instants[index + 1];
    const double back = curve.instants[index].time - before.time;
    const double ahead = after.time - curve.instants[index].time;
    const QPointF point = curve.points[index];
    if (before.collisions != after.collisions || !(back > 0 && ahead > 0))
        return point;
    const QPointF arriving = (point - curve.points[index - 1]) / back;
    const QPointF leaving = (curve.points[index + 1] - point) / ahead;
    const QPointF bend = (leaving - arriving) / (back + ahead);
    const QPointF slope = arriving + bend * back;
    const double time = -slope.y() / (2 * bend.y());
    return point + (slope + bend * time) * time;
}

std::optional<Snap> turnAt(const Curve& curve, std::size_t index, const PlotCanvas& canvas) {
    if (index == 0 || index + 1 >= curve.instants.size())
        return std::nullopt;
    const double rise = curve.points[index].y() - curve.points[index - 1].y();
    const double fall = curve.points[index].y() - curve.points[index + 1].y();
    const double least = leastProminence * canvas.viewport.y.width();
    // The top may lie midway to a neighbour, but a level stretch beyond that has none.
    const auto isLevel = [&](std::size_t one) {
        return one + 1 >= curve.points.size() ||
               std::abs(curve.points[one].y() - curve.points[one + 1].y()) <= least;
    };
    const bool turns = (rise > 0 && fall >= 0) || (rise < 0 && fall <= 0);
    if (!turns || (isLevel(index) && isLevel(index + 1)) ||
        (isLevel(index - 1) && (index < 2 || isLevel(index - 2))) ||
        std::ranges::binary_search(curve.jumps, index) ||
        std::ranges::binary_search(curve.jumps, index + 1))
        return std::nullopt;
    return Snap{turningPoint(curve, index), rise > 0 ? QObject::tr("Peak") : QObject::tr("Trough")};
}

std::optional<Snap> snapNear(const Figure& figure, const PlotCanvas& canvas, QPointF pointer) {
    std::optional<Snap> sample;
    std::optional<Snap> landmark;
    double toSample = sampleReach;
    double toLandmark = landmarkReach * canvas.weight;
    const auto distanceTo = [&](QPointF point) {
        return QLineF(canvas.toPixels(point), pointer).length();
    };
    for (const Curve& curve : figure.curves)
        for (std::size_t index = 0; curve.isData() && index < curve.points.size(); ++index) {
            const QPointF point = curve.points[index];
            if (const double away = distanceTo(point); canvas.shows(point) && away < toSample) {
                toSample = away;
                sample = {point, {}, &curve};
            }
            std::optional<Snap> found = turnAt(curve, index, canvas);
            if (distanceTo(point) < landmarkReach * canvas.weight)
                if (std::optional<Snap> collision = collisionAt(curve, index, canvas))
                    found = std::move(collision);
            if (found && canvas.shows(found->point) && distanceTo(found->point) < toLandmark) {
                toLandmark = distanceTo(found->point);
                landmark = {found->point, found->what, &curve};
            }
        }
    return landmark ? landmark : sample;
}

/// Enough to tell one pixel from the next.
int digitsAt(const Axis& axis, Span span, double value) {
    const double size = axis.logarithmic ? 1 : std::max(std::abs(value), span.width());
    return std::clamp(int(std::log10(size / span.width())) + 4, 3, 16);
}

} // namespace

ReadOut readOutAt(const Figure& figure, const PlotCanvas& canvas, QPointF pointer) {
    const std::optional<Snap> snap = snapNear(figure, canvas, pointer);
    const QPointF point = snap ? snap->point : canvas.fromPixels(pointer);
    const auto line = [&](const Axis& axis, Span span, double value) {
        return (axis.label.isEmpty() ? QString() : axis.label + ": ") +
               valueWithUnit(axis, value, digitsAt(axis, span, value) + (snap ? 2 : 0));
    };
    QStringList lines;
    if (snap) {
        const QString& name = snap->curve->name;
        lines << (snap->what.isEmpty() ? name
                  : name.isEmpty()     ? snap->what
                                       : titleWithUnit(snap->what, name));
    }
    lines << line(figure.x, canvas.viewport.x, point.x())
          << line(figure.y, canvas.viewport.y, point.y());
    lines.removeAll(QString());
    return {lines.join('\n'), snap ? std::optional(canvas.toPixels(point)) : std::nullopt};
}

} // namespace carom::ui
