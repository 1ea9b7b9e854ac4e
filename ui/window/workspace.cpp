#include "ui/window/workspace.h"

#include "ui/card/collision_card.h"
#include "ui/count/collision_counter.h"
#include "ui/forms/short_form.h"
#include "ui/objects/selection_form.h"
#include "ui/pane/pane.h"
#include "ui/table/collision_table.h"
#include "ui/window/central_area.h"
#include "ui/window/lesson_view.h"
#include "ui/window/scene_panel.h"
#include "ui/worker/controller.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>

namespace carom::ui {
namespace {

/// Raise it when the widgets are arranged otherwise, and older saved layouts are left unread.
constexpr int layoutVersion = 2;

} // namespace

Workspace::Workspace(QMainWindow& window, Controller& controller, const PlaybackActions& playback)
    : QObject(&window), window_(window), centre_(new CentralArea(controller, playback)),
      scenePanel_(new ScenePanel(controller)),
      lessonView_(new LessonView(controller, *centre_, this)) {
    window.setCentralWidget(centre_);
    auto* table = new CollisionTable(controller);
    auto* card = new CollisionCard(controller, centre_->pane());
    sceneDock_ = addDock("sceneDock", tr("Scene"), scenePanel_, Qt::LeftDockWidgetArea);
    sceneDock_->setTitleBarWidget(new QWidget); // the scene's own title heads it
    tableDock_ = addDock("tableDock", tr("Collision Table"), table, Qt::BottomDockWidgetArea);
    cardDock_ = addDock("cardDock", tr("Collision Card"), card, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    tableDock_->hide();
    cardDock_->hide();
    firstDocks_ = window.saveState(layoutVersion);

    connect(table, &CollisionTable::collisionSelected, card, [this, card](const CollisionRow& row) {
        card->showCollision(row);
        cardDock_->show();
        cardDock_->raise();
    });
    connect(cardDock_->toggleViewAction(), &QAction::toggled, this, &Workspace::fitLeftDocks,
            Qt::QueuedConnection);
    connect(
        tableDock_->toggleViewAction(), &QAction::triggered, this,
        [this] {
            if (const int most = 27 * window_.height() / 100; tableDock_->height() > most)
                window_.resizeDocks({tableDock_}, {most}, Qt::Vertical);
        },
        Qt::QueuedConnection);
    connect(&controller, &Controller::propertiesWanted, this, [this] {
        sceneDock_->show();
        sceneDock_->raise();
        scenePanel_->selection().startTyping();
    });
    connect(&scenePanel_->form(), &ShortForm::baseChanged, &centre_->counter(),
            &CollisionCounter::setBase);
}

void Workspace::setPresenting(bool presenting) {
    if (presenting == docksBeforePresenting_.has_value())
        return;
    window_.menuBar()->setVisible(!presenting);

    if (presenting) {
        docksBeforePresenting_ = window_.saveState(layoutVersion);
        for (QDockWidget* dock : {sceneDock_, tableDock_, cardDock_})
            dock->hide();
        centre_->pane().setFocus();
    }
    centre_->setLargeType(presenting);
    if (!presenting)
        window_.restoreState(*std::exchange(docksBeforePresenting_, std::nullopt), layoutVersion);
    window_.setWindowState(window_.windowState().setFlag(Qt::WindowFullScreen, presenting));
}

void Workspace::saveLayout() {
    QSettings settings;
    settings.beginGroup("layout");
    settings.setValue("version", layoutVersion);
    settings.setValue("geometry", window_.saveGeometry());
    settings.setValue("docks", docksBeforePresenting_.value_or(window_.saveState(layoutVersion)));
    centre_->saveLayout(settings);
}

void Workspace::restoreLayout() {
    QSettings settings;
    settings.beginGroup("layout");
    if (settings.value("version").toInt() == layoutVersion) {
        window_.restoreGeometry(settings.value("geometry").toByteArray());
        window_.setWindowState(window_.windowState().setFlag(Qt::WindowFullScreen, false));
        window_.restoreState(settings.value("docks").toByteArray(), layoutVersion);
        if (window_.tabifiedDockWidgets(sceneDock_).contains(cardDock_)) // it would hide controls
            window_.addDockWidget(window_.dockWidgetArea(sceneDock_), cardDock_, Qt::Vertical);
        centre_->restoreLayout(settings);
        return;
    }
    constexpr QSize usualSize(1280, 800);
    const QSize room = window_.screen()->availableSize() - QSize(20, 60); // less the window's frame
    window_.resize(usualSize.boundedTo(room));
    if (window_.size() != usualSize)
        window_.setWindowState(Qt::WindowMaximized);
}

void Workspace::resetLayout() {
    window_.restoreState(firstDocks_, layoutVersion);
    centre_->resetLayout();
}

QDockWidget* Workspace::addDock(const QString& name, const QString& title, QWidget* content,
                                Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(name);
    dock->setWidget(content);
    window_.addDockWidget(area, dock);
    connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    return dock;
}

void Workspace::fitLeftDocks() {
    // The card widens the column that it shares with the scene panel; give that room back.
    if (!cardDock_->toggleViewAction()->isChecked())
        window_.resizeDocks({sceneDock_}, {scenePanel_->sizeHint().width()}, Qt::Horizontal);
}

} // namespace carom::ui
