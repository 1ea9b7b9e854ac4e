#pragma once

#include "core/scene/scene.h"

#include <QMainWindow>

namespace carom::ui {

class Controller;
class FileCommands;
class Recovery;
class Workspace;

/// What a window opens on: the blocks at mass ratio 10,000.
Scene firstScene();

/// Puts the workspace, the menus and the status bar together around one controller, which outlives
/// it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Controller& controller, QWidget* parent = nullptr);

    /// A scene file or a preset's name. Returns before it has been read.
    void open(const QString& source);
    /// Asks about any unsaved scene that a crash left behind.
    void offerRecovery();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    FileCommands* files_;
    Recovery* recovery_;
    Workspace* workspace_;
};

} // namespace carom::ui
