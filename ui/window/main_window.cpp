#include "ui/window/main_window.h"

#include "ui/document/scene_files.h"
#include "ui/pane/pane.h"
#include "ui/tasks/task.h"
#include "ui/theme/icons.h"
#include "ui/window/central_area.h"
#include "ui/window/file_commands.h"
#include "ui/window/lesson_view.h"
#include "ui/window/menus.h"
#include "ui/window/playback_actions.h"
#include "ui/window/recovery.h"
#include "ui/window/run_status.h"
#include "ui/window/workspace.h"
#include "ui/worker/controller.h"

#include <QAbstractScrollArea>
#include <QCloseEvent>
#include <QMimeData>

namespace carom::ui {
namespace {

/// Empty unless it is one file of this computer.
QString droppedFile(const QMimeData& data) {
    return data.urls().size() == 1 ? data.urls().first().toLocalFile() : QString();
}

} // namespace

Scene firstScene() {
    Scene scene = loadScene(":/resources/presets/pi-blocks.toml");
    scene.blocks().big.mass = 10'000.0;
    return scene;
}

MainWindow::MainWindow(Controller& controller, QWidget* parent)
    : QMainWindow(parent), files_(new FileCommands(*this, controller)),
      recovery_(new Recovery(controller, this)) {
    setWindowIcon(programIcon());
    setContextMenuPolicy(Qt::NoContextMenu);
    const PlaybackActions playback(*this, controller);
    workspace_ = new Workspace(*this, controller, playback);
    auto* status = new RunStatus(controller);
    setStatusBar(status);
    addMenus({*this, controller, *files_, *workspace_}, playback);
    connect(files_, &FileCommands::aboutToSave, &workspace_->lessonView(), &LessonView::keepShown);
    connect(files_, &FileCommands::announced, status, &RunStatus::announce);
    connect(&controller, &Controller::noticed, status, &RunStatus::announce);
    connect(recovery_, &Recovery::failed, status, &RunStatus::announce);
    connect(&controller.document(), &Document::historyTrimmed, status, [status](int stepsKept) {
        status->announce(
            tr("To save memory, Undo keeps only the last %1 of your changes.").arg(stepsKept));
    });

    // Graphics views and text views would keep a dropped file to themselves.
    for (auto* view : findChildren<QAbstractScrollArea*>()) {
        view->setAcceptDrops(false);
        view->viewport()->setAcceptDrops(false);
    }
    setAcceptDrops(true);
    workspace_->restoreLayout();
    workspace_->lessonView().showLesson();
    workspace_->centre().pane().setFocus();
}

void MainWindow::open(const QString& source) {
    files_->open(source);
}

void MainWindow::offerRecovery() {
    recovery_->offer(this);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayCancelTasks(*this) && files_->mayDiscard());
    if (event->isAccepted())
        workspace_->saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction); // a move would have the source delete the file
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    open(droppedFile(*event->mimeData()));
}

} // namespace carom::ui
