#include "ui/plots/thinning.h"

#include <array>
#include <cmath>
#include <span>
#include <unordered_set>

namespace carom::ui {
namespace {

/// How far, in device pixels, a corner may lie from the straight line that replaces it.
constexpr double straightnessTolerance = 0.2;

bool isFinitePoint(QPointF point) {
    return std::isfinite(point.x()) && std::isfinite(point.y());
}

/// Slides `end` along the segment until its coordinate `along` is within the span.
template <qreal& (QPointF::*along)(), qreal& (QPointF::*across)()>
bool slideInto(Span span, QPointF& end, QPointF other) {
    const double from = (end.*along)();
    const double to = (other.*along)();
    const double edge = std::clamp(from, span.low, span.high);
    if (edge == from)
        return true;
    if (edge == std::clamp(to, span.low, span.high) && edge != to)
        return false;
    // Measured from the nearer end: the other may be 10^50 viewports away.
    if (std::abs(edge - from) < std::abs(edge - to))
        (end.*across)() += ((other.*across)() - (end.*across)()) * ((edge - from) / (to - from));
    else
        (end.*across)() =
            (other.*across)() + ((end.*across)() - (other.*across)()) * ((edge - to) / (from - to));
    (end.*along)() = edge;
    return true;
}

/// Cuts a segment down to the viewport; false if none of it is there.
bool clipSegment(const Viewport& viewport, QPointF& from, QPointF& to) {
    return slideInto<&QPointF::rx, &QPointF::ry>(viewport.x, from, to) &&
           slideInto<&QPointF::rx, &QPointF::ry>(viewport.x, to, from) &&
           slideInto<&QPointF::ry, &QPointF::rx>(viewport.y, from, to) &&
           slideInto<&QPointF::ry, &QPointF::rx>(viewport.y, to, from) && isFinitePoint(from) &&
           isFinitePoint(to);
}

/// Of each stretch within one column of pixels, keeps the first, lowest, highest and last point
/// (Jugel and others, "M4", VLDB 2014).
std::vector<QPointF> columnExtremes(std::span<const QPointF> line, double pixel) {
    const auto columnOf = [&](std::size_t index) { return int(line[index].x() / pixel); };
    std::vector<QPointF> kept;
    for (std::size_t first = 0, end = 1; first < line.size(); first = end++) {
        const int column = columnOf(first);
        std::size_t top = first;
        std::size_t bottom = first;
        for (; end < line.size() && columnOf(end) == column; ++end) {
            top = line[end].y() < line[top].y() ? end : top;
            bottom = line[end].y() > line[bottom].y() ? end : bottom;
        }
        const std::array picks{first, std::min(top, bottom), std::max(top, bottom), end - 1};
        for (std::size_t pick = 0; pick < picks.size(); ++pick)
            if (pick == 0 || picks[pick] != picks[pick - 1])
                kept.push_back(line[picks[pick]]);
    }
    return kept;
}

bool liesOnSegment(QPointF point, QPointF from, QPointF to, double tolerance) {
    const QPointF side = to - from;
    const double squared = QPointF::dotProduct(side, side);
    const double part = squared > 0 ? QPointF::dotProduct(point - from, side) / squared : 0;
    const QPointF miss = from + side * std::clamp(part, 0.0, 1.0) - point;
    return QPointF::dotProduct(miss, miss) <= tolerance * tolerance;
}

/// Drops the points that a straight line between others passes anyway.
std::vector<QPointF> corners(std::span<const QPointF> line, double tolerance) {
    const auto isStraight = [&](std::size_t from, std::size_t to) {
        return to < line.size() &&
               std::ranges::all_of(
                   line.subspan(from + 1, to - from - 1),
                   [&](QPointF point) {
                       return liesOnSegment(point, line[from], line[to], tolerance);
                   });
    };
    std::vector<QPointF> kept{line.front()};
    for (std::size_t at = 0; at + 1 < line.size();) {
        std::size_t reach = 1;
        while (isStraight(at, at + 2 * reach))
            reach *= 2;
        at += reach;
        kept.push_back(line[at]);
    }
    return kept;
}

/// Gathers the visible pieces of a line one after another.
class StrokeGatherer {
public:
    explicit StrokeGatherer(const PlotCanvas& canvas) : canvas_(canvas) {}

    void add(QPointF point) { piece_.push_back(canvas_.toPixels(point)); }

    void lift() {
        if (piece_.empty())
            return;
        // A broken zigzag lays thousands of short pieces over one another.
        if (piece_.size() > 2 ||
            drawn_.insert(cell(piece_.front()) << 32 | cell(piece_.back())).second)
            keepPiece();
        piece_.clear();
    }

    Strokes take() {
        lift();
        return std::move(strokes_);
    }

private:
    [[nodiscard]] quint64 cell(QPointF at) const {
        return quint64(quint16(qint64(at.x() / canvas_.pixel))) << 16 |
               quint16(qint64(at.y() / canvas_.pixel));
    }

    void keepPiece() {
        auto line =
            corners(columnExtremes(piece_, canvas_.pixel), straightnessTolerance * canvas_.pixel);
        double length = 0;
        for (std::size_t index = 1; index < line.size(); ++index)
            length += (line[index] - line[index - 1]).manhattanLength();
        strokes_.length += length;
        if (length < canvas_.pixel)
            strokes_.dots.push_back(line.front());
        else
            strokes_.lines.push_back(std::move(line));
    }

    const PlotCanvas& canvas_;
    std::vector<QPointF> piece_;
    std::unordered_set<quint64> drawn_;
    Strokes strokes_;
};

} // namespace

Strokes thinLine(const Curve& curve, const PlotCanvas& canvas) {
    StrokeGatherer gatherer(canvas);
    auto jump = curve.jumps.begin();
    bool wasShown = false;
    for (std::size_t index = 0; index < curve.points.size(); ++index) {
        const QPointF point = curve.points[index];
        const bool jumped = jump != curve.jumps.end() && *jump == index;
        jump += jumped ? 1 : 0;
        const bool shown = canvas.shows(point);
        if (jumped || !wasShown)
            gatherer.lift();
        if (index > 0 && !jumped && !(shown && wasShown)) {
            QPointF from = curve.points[index - 1];
            QPointF to = point;
            if (isFinitePoint(from) && isFinitePoint(to) &&
                clipSegment(canvas.viewport, from, to)) {
                if (!wasShown)
                    gatherer.add(from);
                if (!shown)
                    gatherer.add(to);
            }
        }
        if (shown)
            gatherer.add(point);
        wasShown = shown;
    }
    return gatherer.take();
}

std::vector<QPointF> thinDots(const std::vector<QPointF>& points, const PlotCanvas& canvas,
                              double side) {
    const auto columns = std::size_t(canvas.area.width() / side) + 2;
    const auto rows = std::size_t(canvas.area.height() / side) + 2;
    std::vector<bool> taken(columns * rows);
    std::vector<QPointF> kept;
    for (const QPointF point : points) {
        if (!canvas.shows(point))
            continue;
        const QPointF at = canvas.toPixels(point);
        const QPointF cell = (at - canvas.area.topLeft()) / side;
        auto mark = taken[std::size_t(int(cell.y())) * columns + std::size_t(int(cell.x()))];
        if (!mark)
            kept.push_back(at);
        mark = true;
    }
    return kept;
}

} // namespace carom::ui
