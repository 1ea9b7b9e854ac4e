#include "ui/balls/ball_colours.h"

#include "ui/text/round_step.h"
#include "ui/text/value_text.h"

#include <algorithm>
#include <limits>

namespace carom::ui {
namespace {

/// Further groups share a colour; there are no more that everybody can tell apart.
constexpr std::size_t mostGroups = 5;

QRgb mixed(const QColor& from, const QColor& to, double share) {
    const auto part = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return qRgb(part(from.red(), to.red()), part(from.green(), to.green()),
                part(from.blue(), to.blue()));
}

} // namespace

BallGroups::BallGroups(const balls::Setup& setup)
    : firstIds_{static_cast<BallId>(setup.balls.size())} {
    for (const balls::Fill& fill : setup.fills)
        firstIds_.push_back(firstIds_.back() + static_cast<BallId>(fill.count.value()));
}

void BallGroups::meet(const balls::World& world) {
    // Erasing before the run starts numbers the balls afresh, and the fills are then no more.
    if (world.time == 0 && world.nextId < firstIds_.back())
        firstIds_ = {0};
    for (const balls::Ball& ball : world.balls) {
        if (others_.size() == mostGroups)
            return;
        const std::pair group(ball.radius, ball.mass);
        if (!isFilled(ball.id) && !ball.fixed && std::ranges::find(others_, group) == others_.end())
            others_.push_back(group);
    }
}

std::size_t BallGroups::of(const balls::Ball& ball) const {
    if (isFilled(ball.id))
        return static_cast<std::size_t>(std::ranges::upper_bound(firstIds_, ball.id) -
                                        firstIds_.begin() - 1);
    const auto other = std::ranges::find(others_, std::pair(ball.radius, ball.mass));
    return firstIds_.size() - 1 + static_cast<std::size_t>(other - others_.begin());
}

BallColours::BallColours(const balls::World& world, const BallGroups& groups, Colouring colouring,
                         double typicalSpeed, const Colours& colours)
    : groups_(groups), colouring_(colouring), peg_(colours.solid.rgb()) {
    for (std::size_t group = 0; group < byGroup_.size(); ++group)
        byGroup_[group] = colours.series[group < 2 ? 1 - group : group].rgb();
    for (std::size_t step = 0; step < ramp_.size(); ++step) {
        const double share = 2 * static_cast<double>(step) / static_cast<double>(ramp_.size() - 1);
        ramp_[step] = share < 1 ? mixed(colours.series[Blue], colours.series[Pink], share)
                                : mixed(colours.series[Pink], colours.series[Orange], share - 1);
    }
    if (colouring == Colouring::Speed) {
        most_ = roundSize(1.3 * typicalSpeed);
    } else if (colouring == Colouring::Mass) {
        least_ = std::numeric_limits<double>::infinity();
        for (const balls::Ball& ball : world.balls)
            if (!ball.fixed) {
                least_ = std::min(least_, ball.mass);
                most_ = std::max(most_, ball.mass);
            }
    }
}

QRgb BallColours::onRamp(double share) const {
    const double bounded = share > 0 ? std::min(share, 1.0) : 0; // NaN too becomes 0
    return ramp_[static_cast<std::size_t>(bounded * static_cast<double>(ramp_.size() - 1))];
}

QRgb BallColours::of(const balls::Ball& ball) const {
    if (ball.fixed)
        return peg_;
    if (colouring_ == Colouring::Speed)
        return onRamp(length(ball.velocity) / most_);
    if (colouring_ == Colouring::Mass)
        return onRamp(most_ > least_ ? std::log(ball.mass / least_) / std::log(most_ / least_) : 0);
    return byGroup_[groups_.of(ball) % byGroup_.size()];
}

QSizeF BallColours::roomForLegend(Colouring colouring) {
    const bool ramped = colouring == Colouring::Speed || colouring == Colouring::Mass;
    return ramped ? QSizeF(11.5, 3.2) : QSizeF(0, 0);
}

void BallColours::paintLegend(const Canvas& canvas) const {
    if (most_ == 0)
        return;
    const double type = canvas.type;
    const QSizeF room = roomForLegend(colouring_) * type;
    const QRectF area(canvas.camera.view().bottomRight() - QPointF(room.width(), room.height()),
                      room - QSizeF(0.5, 0.5) * type);
    canvas.plate(area);
    const QRectF bar = area.adjusted(0.4 * type, 0.4 * type, -0.4 * type, -1.6 * type);
    const double step = bar.width() / static_cast<double>(ramp_.size());
    double left = bar.left();
    for (const QRgb colour : ramp_) {
        canvas.painter.fillRect(QRectF(QPointF(left, bar.top()), bar.bottomRight()),
                                QColor(colour));
        left += step;
    }
    const QString unit = colouring_ == Colouring::Speed ? " m/s" : " kg";
    const QPointF down(0, 2);
    canvas.text(bar.bottomLeft() + down, Qt::AlignLeft | Qt::AlignTop, valueLabel(least_, 3),
                canvas.colours.muted, 0.9);
    canvas.text(bar.bottomRight() + down, Qt::AlignRight | Qt::AlignTop,
                valueLabel(most_, 3) + unit, canvas.colours.muted, 0.9);
}

} // namespace carom::ui
