#include "ui/card/momentum_diagram.h"

#include "ui/pane/canvas.h"
#include "ui/pane/pane.h"

#include <algorithm>

namespace carom::ui {
namespace {

Vec2 acrossCommonLine(const std::array<std::vector<Vec2>, 2>& chains) {
    constexpr double narrow = 0.12; // of the longest arrow: in less, the arrows hide each other
    Vec2 longest;
    for (const auto& chain : chains)
        for (const Vec2 tip : chain)
            longest = length(tip) > length(longest) ? tip : longest;
    if (longest == Vec2{})
        return {};
    const Vec2 across = Vec2{longest.y, -longest.x} / length(longest);
    for (const auto& chain : chains)
        for (const Vec2 tip : chain)
            if (std::abs(dot(tip, across)) > narrow * length(longest))
                return {};
    return across.x > across.y ? across : -across; // rows go down, or to the right
}

} // namespace

MomentumDiagram::MomentumDiagram(const Pane& pane, QWidget* parent) : QWidget(parent), pane_(pane) {
    connect(&pane, &Pane::overlaysChanged, this, qOverload<>(&QWidget::update));
    setObjectName("momentumDiagram");
    setAccessibleName(tr("Momenta, tip to tail"));
    setMinimumSize(200, 96);
    setMaximumHeight(200);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void MomentumDiagram::showAccount(const CollisionAccount& account) {
    std::array<std::vector<ExactVector>, 2> tips;
    tips.fill({ExactVector()});
    names_.clear();
    ids_.clear();
    for (const CollisionAccount::Body& body : account.bodies) {
        names_ << body.name;
        ids_.push_back(body.id);
        tips[0].push_back(tips[0].back() + body.before.momentum);
        tips[1].push_back(tips[1].back() + body.after.momentum);
    }
    Rational largest;
    for (const auto& chain : tips)
        for (const ExactVector& tip : chain)
            largest = std::max({largest, Rational(abs(tip.x)), Rational(abs(tip.y))});
    if (largest == 0)
        largest = 1;
    for (std::size_t side = 0; side < tips.size(); ++side) {
        chains_[side].clear();
        for (const ExactVector& tip : tips[side])
            chains_[side].push_back(
                {nearestDouble(tip.x / largest), nearestDouble(tip.y / largest)});
    }
    across_ = acrossCommonLine(chains_);
    update();
}

void MomentumDiagram::paintArrow(const Canvas& canvas, std::size_t body, QPointF tail,
                                 QPointF tip) const {
    const bool total = body == ids_.size();
    const QColor colour = total ? canvas.colours.ink : pane_.colourOf(ids_[body]);
    const bool alike = !total && body > 0 && colour == pane_.colourOf(ids_.front());
    canvas.arrow(tail, tip, colour, total ? 1.5 : 3, alike ? Qt::DotLine : Qt::SolidLine);
    if (!total)
        canvas.disc(tail, 3, colour);
}

void MomentumDiagram::paintEvent(QPaintEvent*) {
    Vec2 low;
    Vec2 high;
    for (const auto& chain : chains_)
        for (const Vec2 tip : chain) {
            low = {std::min(low.x, tip.x), std::min(low.y, tip.y)};
            high = {std::max(high.x, tip.x), std::max(high.y, tip.y)};
        }
    const Colours colours = Colours::of(palette());
    const double type = QFontInfo(font()).pixelSize();
    const QSizeF panel(width() / 2.0 - 2, height() - 1.8 * type);
    const double rowPitch = 1.2 * type;
    const QSizeF rows = QSizeF(std::abs(across_.x), std::abs(across_.y)) * 2 * rowPitch;
    const Camera camera({(low + high) / 2, (high - low) * 1.15 + Vec2{0.05, 0.05}},
                        panel - QSizeF(0, 1.7 * type) - rows);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Canvas canvas{painter, camera, colours, type};

    QPointF key(0, height() - 0.8 * type);
    const QStringList keys = names_.size() > 1 ? names_ + QStringList{tr("Total")} : names_;
    const double longestKey = width() / double(keys.size()) - 2.4 * type;
    for (int index = 0; index < keys.size(); ++index) {
        const QString name = QFontMetricsF(canvas.font(0.9))
                                 .elidedText(keys[index], Qt::ElideRight, 1.2 * longestKey);
        paintArrow(canvas, static_cast<std::size_t>(index), key + QPointF(4, 0),
                   key + QPointF(2 * type, 0));
        canvas.text(key + QPointF(2.2 * type, 0), Qt::AlignLeft | Qt::AlignVCenter, name,
                    colours.muted, 0.9);
        key.rx() += canvas.widthOf(name, 0.9) + 2.6 * type;
    }

    for (std::size_t side = 0; side < chains_.size() && !chains_[side].empty(); ++side) {
        const std::vector<Vec2>& chain = chains_[side];
        canvas.plate({QPointF(), panel});
        canvas.text({panel.width() / 2, 0.8 * type}, Qt::AlignCenter,
                    side == 0 ? tr("Before") : tr("After"), colours.muted);
        // Head on, the arrows would hide each other, so each has a row of its own.
        const std::size_t last = chain.size() - 1;
        const auto at = [&](std::size_t tip, std::size_t row) {
            const double aside = last > 1 ? (static_cast<double>(row) - 1) * rowPitch : 0;
            return camera.toPixel(chain[tip]) + QPointF(across_.x, -across_.y) * aside +
                   (QPointF(panel.width(), panel.height() + 1.4 * type) -
                    camera.view().bottomRight()) /
                       2;
        };
        if (last > 1) {
            for (std::size_t tip = 0; tip <= last; ++tip)
                canvas.line(at(tip, tip == 0 ? 0 : tip - 1), at(tip, tip == 0 ? last : tip),
                            colours.muted, 1, Qt::DotLine);
            paintArrow(canvas, last, at(0, last), at(last, last));
        }
        for (std::size_t body = 0; body < last; ++body)
            paintArrow(canvas, body, at(body, body), at(body + 1, body));
        painter.translate(panel.width() + 4, 0);
    }
}

} // namespace carom::ui
