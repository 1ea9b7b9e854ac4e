#pragma once

#include <QObject>

#include <optional>

class QDockWidget;
class QMainWindow;
class QSplitter;

namespace carom::ui {

class Controller;
class Counter;
class Pane;
class PlotPanel;
class ScenePanel;
class TransportBar;
struct PlaybackActions;

/// The widgets inside the main window, their arrangement, and its memory from one run to the next.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace(QMainWindow& window, Controller& controller, const PlaybackActions& playback);

    [[nodiscard]] Pane& pane() const { return *pane_; }
    [[nodiscard]] Counter& counter() const { return *counter_; }
    [[nodiscard]] PlotPanel& plots() const { return *plots_; }
    [[nodiscard]] ScenePanel& scenePanel() const { return *scenePanel_; }
    [[nodiscard]] TransportBar& transportBar() const { return *transportBar_; }
    [[nodiscard]] QDockWidget& sceneDock() const { return *sceneDock_; }
    [[nodiscard]] QDockWidget& tableDock() const { return *tableDock_; }
    [[nodiscard]] QDockWidget& cardDock() const { return *cardDock_; }

    /// The whole screen, with large type and without the menus and the side panels.
    void setPresenting(bool presenting);

    void saveLayout();
    void restoreLayout();
    void resetLayout();

private:
    struct Layout {
        QByteArray docks;
        QByteArray rows;
        QByteArray stage;
    };
    [[nodiscard]] Layout layout() const;
    void setLayout(const Layout& layout);
    QDockWidget* addDock(const QString& name, const QString& title, QWidget* content,
                         Qt::DockWidgetArea area);

    QMainWindow& window_;
    Pane* pane_;
    Counter* counter_;
    PlotPanel* plots_;
    ScenePanel* scenePanel_;
    TransportBar* transportBar_;
    QSplitter* stage_; ///< the pane beside the counter
    QSplitter* rows_;  ///< the stage and the transport bar, above the plots
    QDockWidget* sceneDock_;
    QDockWidget* tableDock_;
    QDockWidget* cardDock_;
    Layout firstLayout_;
    QByteArray firstPlots_;
    std::optional<Layout> beforePresenting_;
};

} // namespace carom::ui
