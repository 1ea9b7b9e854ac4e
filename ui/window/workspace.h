#pragma once

#include <QObject>

#include <optional>

class QDockWidget;
class QMainWindow;

namespace carom::ui {

class CentralArea;
class Controller;
class LessonView;
class ScenePanel;
struct PlaybackActions;

/// The main window's central area and docks, and the memory of them from one run to the next.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace(QMainWindow& window, Controller& controller, const PlaybackActions& playback);

    [[nodiscard]] CentralArea& centre() const { return *centre_; }
    [[nodiscard]] ScenePanel& scenePanel() const { return *scenePanel_; }
    [[nodiscard]] LessonView& lessonView() const { return *lessonView_; }
    [[nodiscard]] QDockWidget& sceneDock() const { return *sceneDock_; }
    [[nodiscard]] QDockWidget& tableDock() const { return *tableDock_; }
    [[nodiscard]] QDockWidget& cardDock() const { return *cardDock_; }

    /// The whole screen, with large type and without the menus and the docks.
    void setPresenting(bool presenting);

    void saveLayout();
    void restoreLayout();
    void resetLayout();

private:
    QDockWidget* addDock(const QString& name, const QString& title, QWidget* content,
                         Qt::DockWidgetArea area);
    void fitLeftDocks();

    QMainWindow& window_;
    CentralArea* centre_;
    ScenePanel* scenePanel_;
    LessonView* lessonView_;
    QDockWidget* sceneDock_;
    QDockWidget* tableDock_;
    QDockWidget* cardDock_;
    QByteArray firstDocks_;
    std::optional<QByteArray> docksBeforePresenting_;
};

} // namespace carom::ui
