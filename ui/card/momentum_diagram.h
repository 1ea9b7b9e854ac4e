#pragma once

#include "ui/card/collision_account.h"

#include <QWidget>

#include <array>

namespace carom::ui {

class Pane;
struct Canvas;

/// The bodies' momenta laid tip to tail with their sum, before and after, on one scale. Each has
/// the colour that the pane gives its body.
class MomentumDiagram : public QWidget {
public:
    MomentumDiagram(const Pane& pane, QWidget* parent);

    void showAccount(const CollisionAccount& account);
    [[nodiscard]] QSize sizeHint() const override { return {260, 130}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Where two bodies share a colour, the second's arrow is dashed.
    void paintArrow(const Canvas& canvas, std::size_t body, QPointF tail, QPointF tip) const;

    const Pane& pane_;
    std::vector<BallId> ids_;
    /// Before and after: the origin, then each arrow's tip. The largest part of any is 1.
    std::array<std::vector<Vec2>, 2> chains_;
    QStringList names_;
    /// Across the line that all arrows lie on, or nearly; zero if there is none.
    Vec2 across_;
};

} // namespace carom::ui
