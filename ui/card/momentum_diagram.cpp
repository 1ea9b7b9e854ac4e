#include "ui/card/momentum_diagram.h"

#include "ui/pane/canvas.h"
#include "ui/pane/pane.h"

#include <algorithm>

namespace carom::ui {

MomentumDiagram::MomentumDiagram(const Pane& pane, QWidget* parent) : QWidget(parent), pane_(pane) {
    connect(&pane, &Pane::overlaysChanged, this, qOverload<>(&QWidget::update));
    setObjectName("momentumDiagram");
    setAccessibleName(tr("Momenta, tip to tail"));
    setMinimumSize(200, 110);
    setMaximumHeight(260);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void MomentumDiagram::showAccount(const CollisionAccount& account) {
    planar_ = account.planar;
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
    update();
}

QColor MomentumDiagram::colourOf(std::size_t body) const {
    const QColor colour = pane_.colourOf(ids_[body]);
    return body > 0 && colour == pane_.colourOf(ids_.front()) ? faded(colour, 0.45) : colour;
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
    const Camera camera({(low + high) / 2, (high - low) * 1.15 + Vec2{0.05, 0.05}},
                        panel - QSizeF(0, 2 * type));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Canvas canvas{painter, camera, colours, type};

    QPointF key(0, height() - 0.8 * type);
    const QStringList keys = names_.size() > 1 ? names_ + QStringList{tr("Total")} : names_;
    for (int index = 0; index < keys.size(); ++index) {
        const QColor colour =
            index < names_.size() ? colourOf(static_cast<std::size_t>(index)) : colours.ink;
        canvas.arrow(key + QPointF(2, 0), key + QPointF(1.4 * type, 0), colour);
        canvas.text(key + QPointF(1.7 * type, 0), Qt::AlignLeft | Qt::AlignVCenter, keys[index],
                    colours.muted, 0.9);
        key.rx() += canvas.widthOf(keys[index], 0.9) + 2.5 * type;
    }

    for (std::size_t side = 0; side < chains_.size() && !chains_[side].empty(); ++side) {
        const std::vector<Vec2>& chain = chains_[side];
        canvas.plate({QPointF(), panel});
        canvas.text({panel.width() / 2, type}, Qt::AlignCenter,
                    side == 0 ? tr("Before") : tr("After"), colours.muted);
        // On the track the arrows would hide each other, so each has a row of its own.
        const auto at = [&](std::size_t tip, std::size_t row) {
            const double down = planar_ ? 0 : (static_cast<double>(row) - 1) * 1.4 * type;
            return camera.toPixel(chain[tip]) + QPointF(0, 1.7 * type + down);
        };
        const std::size_t last = chain.size() - 1;
        if (!planar_)
            for (std::size_t tip = 0; tip <= last; ++tip)
                canvas.line(at(tip, tip == 0 ? 0 : tip - 1), at(tip, tip == 0 ? last : tip),
                            colours.muted, 1, Qt::DotLine);
        if (last > 1)
            canvas.arrow(at(0, last), at(last, last), colours.ink, planar_ ? 1.5 : 3);
        for (std::size_t body = 0; body < last; ++body) {
            canvas.disc(at(body, body), 3, colourOf(body));
            canvas.arrow(at(body, body), at(body + 1, body), colourOf(body), 3);
        }
        painter.translate(panel.width() + 4, 0);
    }
}

} // namespace carom::ui
