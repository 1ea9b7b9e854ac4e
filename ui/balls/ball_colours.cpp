#include "ui/balls/ball_colours.h"

#include "core/balls/census.h"
#include "ui/text/round_step.h"
#include "ui/text/value_text.h"

#include <algorithm>
#include <limits>

namespace carom::ui {
namespace {

QRgb mixed(const QColor& from, const QColor& to, double share) {
    const auto part = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return qRgb(part(from.red(), to.red()), part(from.green(), to.green()),
                part(from.blue(), to.blue()));
}

} // namespace

BallGroups::BallGroups(const balls::Setup& setup)
    : firstIds_{static_cast<BallId>(setup.balls.size())}, others_(setup.balls.survey()) {
    for (const balls::Fill& fill : setup.fills)
        firstIds_.push_back(firstIds_.back() + static_cast<BallId>(fill.count.value()));
}

std::vector<LikeBalls> BallGroups::sortOut(const Frame& frame) const {
    const std::vector<balls::Ball>& all = frame.balls().balls;
    std::vector<std::uint32_t> cuts = frame.census->unlike;
    for (const BallId id : firstIds_)
        cuts.push_back(static_cast<std::uint32_t>(
            std::ranges::lower_bound(all, id, {}, &balls::Ball::id) - all.begin()));
    cuts.push_back(static_cast<std::uint32_t>(all.size()));
    std::ranges::inplace_merge(cuts, cuts.begin() + std::ssize(frame.census->unlike));
    std::vector<LikeBalls> crowd;
    crowd.reserve(cuts.size());
    for (std::size_t index = 1; index < cuts.size(); ++index)
        if (cuts[index] > cuts[index - 1])
            crowd.emplace_back(&all[cuts[index - 1]], cuts[index] - cuts[index - 1]);
    return crowd;
}

BallGroups BallGroups::with(std::span<const LikeBalls> crowd) const {
    BallGroups all = *this;
    for (const LikeBalls like : crowd) {
        // Further groups share a colour; there are no more that everybody can tell apart.
        if (all.others_.kinds.size() == balls::BallList::Survey::mostKinds)
            break;
        if (const balls::Ball& ball = like.front();
            !isFilled(ball.id) && !ball.fixed && !ball.colour)
            all.others_.addKind(ball.radius, ball.mass);
    }
    return all;
}

std::size_t BallGroups::colourOf(const balls::Ball& ball) const {
    constexpr std::array order{Blue, Orange, Green, Red, Pink, Pale};
    const auto group =
        isFilled(ball.id)
            ? std::ranges::upper_bound(firstIds_, ball.id) - firstIds_.begin() - 1
            : std::ssize(firstIds_) - 1 +
                  (std::ranges::find(others_.kinds, std::pair(ball.radius, ball.mass)) -
                   others_.kinds.begin());
    return order[static_cast<std::size_t>(group) % order.size()];
}

BallColours::BallColours(std::span<const LikeBalls> crowd, const BallGroups& groups,
                         Colouring colouring, double typicalSpeed, const Colours& colours)
    : groups_(groups), colouring_(colouring), peg_(colours.solid.rgb()) {
    std::ranges::transform(colours.series, series_.begin(), &QColor::rgb);
    for (std::size_t step = 0; step < ramp_.size(); ++step) {
        const double share = 2 * static_cast<double>(step) / static_cast<double>(ramp_.size() - 1);
        ramp_[step] = share < 1 ? mixed(colours.series[Blue], colours.series[Pink], share)
                                : mixed(colours.series[Pink], colours.series[Orange], share - 1);
    }
    if (colouring == Colouring::Speed) {
        most_ = roundSize(1.3 * typicalSpeed);
    } else if (colouring == Colouring::Mass) {
        least_ = std::numeric_limits<double>::infinity();
        for (const LikeBalls like : crowd)
            if (const balls::Ball& ball = like.front(); !ball.fixed) {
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
    if (ball.colour && (ball.fixed || colouring_ == Colouring::Group))
        return qRgb(ball.colour->red, ball.colour->green, ball.colour->blue);
    if (ball.fixed)
        return peg_;
    if (colouring_ == Colouring::Speed)
        return onRamp(length(ball.velocity) / most_);
    if (colouring_ == Colouring::Mass)
        return onRamp(most_ > least_ ? std::log(ball.mass / least_) / std::log(most_ / least_) : 0);
    return series_[groups_.colourOf(ball)];
}

QSizeF BallColours::roomForLegend(Colouring colouring) {
    const bool ramped = colouring == Colouring::Speed || colouring == Colouring::Mass;
    return ramped ? QSizeF(11.5, 3.2) : QSizeF(0, 0);
}

QRectF BallColours::paintLegend(const Canvas& canvas, QPointF corner) const {
    if (most_ == 0)
        return {};
    const double type = canvas.type;
    const QSizeF room = roomForLegend(colouring_) * type;
    const QRectF area(corner - QPointF(room.width(), room.height()),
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
    return area;
}

} // namespace carom::ui
