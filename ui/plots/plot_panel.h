#pragma once

#include <QWidget>

class QAction;

namespace carom::ui {

class Controller;

/// The live plots, side by side.
class PlotPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlotPanel(Controller& controller, QWidget* parent = nullptr);

    /// For a menu, separators included.
    [[nodiscard]] QList<QAction*> menuActions() const;
    [[nodiscard]] QByteArray saveState() const;
    void restoreState(const QByteArray& state);
    void setLargeType(bool large);
};

} // namespace carom::ui
