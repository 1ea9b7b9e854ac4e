#pragma once

#include "ui/card/collision_account.h"

#include <QWidget>

#include <array>

namespace carom::ui {

class Pane;

/// The bodies' momenta laid tip to tail with their sum, before and after, on one scale. Each has
/// the colour that the pane gives its body.
class MomentumDiagram : public QWidget {
public:
    MomentumDiagram(const Pane& pane, QWidget* parent);

    void showAccount(const CollisionAccount& account);
    [[nodiscard]] QSize sizeHint() const override { return {320, 170}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Where two bodies share a colour, the second is paler.
    [[nodiscard]] QColor colourOf(std::size_t body) const;

    const Pane& pane_;
    std::vector<BallId> ids_;
    /// Before and after: the origin, then each arrow's tip. The largest part of any is 1.
    std::array<std::vector<Vec2>, 2> chains_;
    QStringList names_;
    bool planar_ = false;
};

} // namespace carom::ui
