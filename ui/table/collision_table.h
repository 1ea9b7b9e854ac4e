#pragma once

#include "core/model/collision.h"

#include <QWidget>

namespace carom::ui {

class Controller;

/// The collisions so far, however many. It stores only those near the ones in view.
class CollisionTable : public QWidget {
    Q_OBJECT

public:
    explicit CollisionTable(Controller& controller, QWidget* parent = nullptr);

Q_SIGNALS:
    void collisionSelected(const carom::CollisionRow& row);
};

} // namespace carom::ui
