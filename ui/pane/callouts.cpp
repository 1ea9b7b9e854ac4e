#include "ui/pane/callouts.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace carom::ui {
namespace {

/// Where a label may stand, best first.
constexpr std::array<QPointF, 8> calloutSides{
    {{0, -1}, {1, 0}, {-1, 0}, {0, 1}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
/// From its point, in heights of the type.
constexpr std::array calloutGaps{0.6, 2.0, 3.8, 6.6};

QSizeF sizeOf(const Callout& callout, const Canvas& canvas) {
    const double text = std::max({canvas.widthOf(callout.title, 1.05, true),
                                  canvas.widthOf(callout.detail), callout.leastWidth});
    return {text + 0.7 * canvas.type, (callout.detail.isEmpty() ? 1.6 : 2.8) * canvas.type};
}

QRectF placeFor(const Callout& callout, QSizeF size, QPointF side, double gap, const QRectF& view) {
    const double reach = (callout.radius + gap) / std::hypot(side.x(), side.y());
    QRectF area({}, size);
    area.moveCenter(callout.at + QPointF(side.x() * (reach + size.width() / 2),
                                         side.y() * (reach + size.height() / 2)));
    if (side.x() == 0) // it may slide along, to stay inside
        area.moveLeft(std::max(view.left(), std::min(area.left(), view.right() - size.width())));
    return area;
}

QLineF leaderOf(const Callout& callout, const QRectF& area) {
    QLineF leader(QPointF(std::clamp(callout.at.x(), area.left(), area.right()),
                          std::clamp(callout.at.y(), area.top(), area.bottom())),
                  callout.at);
    leader.setLength(std::max(0.0, leader.length() - callout.radius));
    return leader;
}

/// Right through, not from inside.
bool crosses(const QLineF& line, const QRectF& area) {
    const auto cuts = [&](QPointF corner, QPointF opposite) {
        return line.intersects({corner, opposite}) == QLineF::BoundedIntersection;
    };
    return !area.contains(line.p2()) &&
           (cuts(area.topLeft(), area.bottomRight()) || cuts(area.topRight(), area.bottomLeft()));
}

void paintCallout(const Canvas& canvas, const Callout& callout, const QRectF& area) {
    const double type = canvas.type;
    canvas.plate(area);
    canvas.painter.setPen(QPen(callout.colour, canvas.weight()));
    canvas.painter.setBrush(Qt::NoBrush);
    canvas.painter.drawRoundedRect(area, 5, 5);
    const QPointF middle = area.center();
    canvas.text(middle - QPointF(0, callout.detail.isEmpty() ? 0 : 0.6 * type), Qt::AlignCenter,
                callout.title, canvas.colours.ink, 1.05, true);
    canvas.text(middle + QPointF(0, 0.62 * type), Qt::AlignCenter, callout.detail,
                canvas.colours.ink);
}

} // namespace

bool Callouts::forbids(const QRectF& area) const {
    return std::ranges::any_of(forbidden_,
                               [&](const QRectF& other) { return area.intersects(other); });
}

void Callouts::paint(const Canvas& canvas) const {
    const QRectF view = canvas.camera.view().adjusted(2, 2, -2, -2);
    std::vector<QRectF> taken = forbidden_;
    std::vector<std::pair<const Callout*, QRectF>> placed;
    for (const Callout& callout : callouts_) {
        if (!view.contains(callout.at))
            continue;
        const QSizeF size = sizeOf(callout, canvas);
        auto sides = calloutSides;
        std::ranges::stable_partition(sides,
                                      [&](QPointF side) { return side == callout.bestSide; });
        std::optional<QRectF> best;
        double leastCost = 0;
        double cost = 0; // of the place's rank; covering something costs more than any rank
        constexpr double costOfCovering = calloutSides.size() * calloutGaps.size();
        for (const double gap : calloutGaps)
            for (const QPointF side : sides) {
                if (++cost >= leastCost && best)
                    break;
                const QRectF area = placeFor(callout, size, side, gap * canvas.type, view);
                const auto meets = [&](const QRectF& other) { return area.intersects(other); };
                if (!view.contains(area) || std::ranges::any_of(taken, meets))
                    continue;
                const QLineF leader = leaderOf(callout, area);
                const auto covered = static_cast<double>(
                    std::ranges::count_if(avoided_, meets) +
                    std::ranges::any_of(lines_,
                                        [&](const QLineF& line) {
                                            return area.contains(line.p2()) || crosses(line, area);
                                        }) +
                    std::ranges::count_if(
                        taken, [&](const QRectF& other) { return crosses(leader, other); }));
                if (const double total = cost + costOfCovering * covered;
                    !best || total < leastCost) {
                    best = area;
                    leastCost = total;
                }
            }
        if (!best)
            continue;
        taken.push_back(best->adjusted(-3, -3, 3, 3));
        placed.emplace_back(&callout, *best);
    }
    for (const auto& [callout, area] : placed) {
        const QLineF leader = leaderOf(*callout, area);
        canvas.line(leader.p1(), leader.p2(), callout->colour, canvas.weight());
    }
    for (const auto& [callout, area] : placed)
        paintCallout(canvas, *callout, area);
}

} // namespace carom::ui
