#pragma once

#include "core/model/collision.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace carom::ui {

class Controller;
class MomentumDiagram;
class Pane;

/// One collision, before and after: each body's momentum and energy, the impulse, and the momenta
/// laid tip to tail.
class CollisionCard : public QWidget {
    Q_OBJECT

public:
    CollisionCard(Controller& controller, const Pane& pane, QWidget* parent = nullptr);

    /// The row belongs to the run that the controller shows.
    void showCollision(const CollisionRow& row);

private:
    void showOnly(const QString& message);
    /// No cells hide the row.
    void showRow(int row, const QStringList& cells);

    Controller& controller_;
    QLabel* heading_;
    QWidget* details_;
    QGridLayout* table_;
    QLabel* impulse_;
    MomentumDiagram* diagram_;
};

} // namespace carom::ui
