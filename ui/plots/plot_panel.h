#pragma once

#include "ui/plots/held_runs.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

#include <map>

class QAction;
class QScrollArea;
class QSettings;
class QSplitter;

namespace carom::ui {

class Controller;
class PlotTile;

/// The live plots. Each experiment has its own choice of them. They take turns to be redrawn,
/// within a small share of the GUI thread's time, and rest while hidden.
class PlotPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlotPanel(Controller& controller, QWidget* parent = nullptr);
    ~PlotPanel() override;

    /// For a menu, separators included. Those about one plot act on the one last used.
    [[nodiscard]] QList<QAction*> menuActions() const { return menuActions_; }
    /// The chosen plots, from left to right.
    [[nodiscard]] QStringList shownPlots() const;
    void setLargeType(bool large);

    /// Shows a scene's plots, and sets the user's own aside. With no names, those come back.
    void showLesson(Experiment experiment, const QStringList& names);

    void saveLayout(QSettings& settings) const;
    /// Ignores what it cannot read.
    void restoreLayout(const QSettings& settings);
    void resetLayout();

    [[nodiscard]] QSize sizeHint() const override { return {720, 280}; }

Q_SIGNALS:
    void heldChanged(const HeldRuns& held);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QAction* addMenuAction(const QString& name, const QString& text, const QString& icon,
                           const std::function<void()>& act);
    void addMenuSeparator();
    void addTile(QSplitter& board, const QString& plotName);
    void setTiles(Experiment experiment, const QStringList& names);
    void restoreBoard(Experiment experiment, const QByteArray& state);
    void showBoard(Experiment experiment);
    [[nodiscard]] QSplitter& shownBoard() const { return *boards_.at(shown_); }
    void addAnotherPlot();
    void removeCurrentTile();
    void shareWidth(QSplitter& board);
    void restartTiles();
    void enableActions();
    void refreshNextTile();
    /// Brought up to date, even while hidden.
    PlotTile& currentTile();

    Controller& controller_;
    HeldRuns held_;
    QScrollArea* scroller_; ///< for more plots than there is room for
    std::map<Experiment, std::unique_ptr<QSplitter>> boards_; ///< each holds its experiment's tiles
    std::map<Experiment, QByteArray> setAside_;
    Experiment shown_;
    QPointer<PlotTile> current_;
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
