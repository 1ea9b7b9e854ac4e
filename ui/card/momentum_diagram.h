#pragma once

#include "ui/card/collision_account.h"

#include <QWidget>

#include <array>

namespace carom::ui {

/// The bodies' momenta laid tip to tail with their sum, before and after, on one scale.
class MomentumDiagram : public QWidget {
public:
    explicit MomentumDiagram(QWidget* parent);

    void showAccount(const CollisionAccount& account);
    [[nodiscard]] QSize sizeHint() const override { return {320, 170}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Before and after: the origin, then each arrow's tip. The largest part of any is 1.
    std::array<std::vector<Vec2>, 2> chains_;
    QStringList names_;
    bool planar_ = false;
};

} // namespace carom::ui
