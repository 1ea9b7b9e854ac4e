#pragma once

#include "core/model/collision.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace carom::ui {

class Controller;
class MomentumDiagram;
class Pane;
struct CollisionAccount;

/// One collision, before and after: a table of each body's mass, velocity, momentum and energy,
/// the impulse, and the momenta laid tip to tail.
class CollisionCard : public QWidget {
    Q_OBJECT

public:
    CollisionCard(Controller& controller, const Pane& pane, QWidget* parent = nullptr);

    /// The row belongs to the run that the controller shows.
    void showCollision(const CollisionRow& row);

    /// With room for the lines that wrap, which a dock does not ask about.
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showOnly(const QString& message);
    void showTable(const CollisionAccount& account);

    Controller& controller_;
    QLabel* heading_;
    QWidget* copy_;
    QWidget* details_;
    QGridLayout* table_;
    QLabel* impulse_;
    MomentumDiagram* diagram_;
    std::optional<CollisionRow> row_;
    QString copied_; ///< the table, as a spreadsheet pastes it
};

} // namespace carom::ui
