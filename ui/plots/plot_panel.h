#pragma once

#include "ui/plots/held_runs.h"

#include <QTimer>
#include <QWidget>

class QAction;
class QScrollArea;
class QSplitter;

namespace carom::ui {

class Controller;
class PlotTile;

/// The live plots, side by side. They take turns to be redrawn, within a small share of the GUI
/// thread's time, and rest while hidden.
class PlotPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlotPanel(Controller& controller, QWidget* parent = nullptr);

    /// For a menu, separators included. Those about one plot act on the one last used.
    [[nodiscard]] QList<QAction*> menuActions() const { return menuActions_; }
    /// The chosen plots, from left to right.
    [[nodiscard]] QStringList shownPlots() const;
    [[nodiscard]] QByteArray saveState() const;
    /// Ignores a state that it cannot read.
    void restoreState(const QByteArray& state);
    void setLargeType(bool large);
    /// Side by side, or one above another.
    void setOrientation(Qt::Orientation orientation);

    [[nodiscard]] QSize sizeHint() const override { return {720, 280}; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QAction* addMenuAction(const QString& name, const QString& text, const QString& icon,
                           const std::function<void()>& act);
    void addMenuSeparator();
    void addTile(const QString& plotName);
    void addAnotherPlot();
    void removeCurrentTile();
    void shareWidth();
    void restartTiles();
    void enableActions();
    void refreshNextTile();
    /// Brought up to date, even while hidden.
    PlotTile& currentTile();

    Controller& controller_;
    HeldRuns held_;
    QScrollArea* scroller_; ///< for more plots than there is room for
    QSplitter* splitter_;
    QList<PlotTile*> tiles_;
    PlotTile* current_ = nullptr;
    qsizetype turn_ = 0;
    QTimer rest_;
    bool onScreen_ = false;
    bool largeType_ = false;
    QList<QAction*> menuActions_;
    QAction* add_ = nullptr;
    QAction* remove_ = nullptr;
    QAction* hold_ = nullptr;
    QAction* release_ = nullptr;
};

} // namespace carom::ui
