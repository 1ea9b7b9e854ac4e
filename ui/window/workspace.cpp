#include "ui/window/workspace.h"

#include "ui/forms/short_form.h"
#include "ui/pane/collision_card.h"
#include "ui/pane/counter.h"
#include "ui/pane/pane.h"
#include "ui/plots/plot_panel.h"
#include "ui/table/collision_table.h"
#include "ui/window/scene_panel.h"
#include "ui/window/transport_bar.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QSplitter>
#include <QStatusBar>
#include <QVBoxLayout>

namespace carom::ui {
namespace {

/// Raise it when the widgets are arranged otherwise, and older saved layouts are left unread.
constexpr int layoutVersion = 1;
constexpr int counterWidth = 290; // px

/// So that a long text in `content` never pushes the window past the screen.
QScrollArea* inScroller(QWidget* content) {
    auto* scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    return scroller;
}

} // namespace

Workspace::Workspace(QMainWindow& window, Controller& controller, const PlaybackActions& playback)
    : QObject(&window), window_(window), pane_(new Pane(controller)),
      counter_(new Counter(controller)), plots_(new PlotPanel(controller)),
      scenePanel_(new ScenePanel(controller)),
      transportBar_(new TransportBar(controller, playback)), stage_(new QSplitter(Qt::Horizontal)),
      rows_(new QSplitter(Qt::Vertical)) {
    stage_->addWidget(pane_);
    stage_->addWidget(inScroller(counter_));
    stage_->setStretchFactor(0, 1);
    stage_->setSizes({700, counterWidth});
    stage_->setCollapsible(0, false);
    auto* upper = new QWidget;
    auto* column = new QVBoxLayout(upper);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(stage_, 1);
    column->addWidget(transportBar_);
    rows_->addWidget(upper);
    rows_->addWidget(plots_);
    rows_->setChildrenCollapsible(false);
    rows_->setSizes({5600, 4400});
    window.setCentralWidget(rows_);

    auto* table = new CollisionTable(controller);
    auto* card = new CollisionCard(controller);
    sceneDock_ = addDock("sceneDock", tr("Scene"), scenePanel_, Qt::LeftDockWidgetArea);
    sceneDock_->setTitleBarWidget(new QWidget); // the scene's own title heads it
    tableDock_ = addDock("tableDock", tr("Collisions"), table, Qt::BottomDockWidgetArea);
    cardDock_ = addDock("cardDock", tr("Selected Collision"), card, Qt::RightDockWidgetArea);
    tableDock_->hide();
    cardDock_->hide();
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    connect(table, &CollisionTable::collisionSelected, card, [this, card](const CollisionRow& row) {
        card->showCollision(row);
        cardDock_->show();
    });
    connect(&scenePanel_->form(), &ShortForm::baseChanged, counter_, &Counter::setBase);
    firstLayout_ = layout();
    firstPlots_ = plots_->saveState();
}

void Workspace::setPresenting(bool presenting) {
    if (presenting == beforePresenting_.has_value())
        return;
    pane_->setLargeType(presenting);
    counter_->setLargeType(presenting);
    plots_->setLargeType(presenting);
    window_.menuBar()->setVisible(!presenting);
    window_.statusBar()->setVisible(!presenting);
    if (presenting) {
        beforePresenting_ = layout();
        for (QDockWidget* dock : {sceneDock_, tableDock_, cardDock_})
            dock->hide();
        const int wider = 8 * counterWidth / 5;
        stage_->setSizes({stage_->width() - wider, wider});
        pane_->setFocus();
    } else {
        setLayout(*std::exchange(beforePresenting_, std::nullopt));
    }
    window_.setWindowState(window_.windowState().setFlag(Qt::WindowFullScreen, presenting));
}

void Workspace::saveLayout() {
    const Layout now = beforePresenting_.value_or(layout());
    QSettings settings;
    settings.beginGroup("layout");
    settings.setValue("version", layoutVersion);
    settings.setValue("geometry", window_.saveGeometry());
    settings.setValue("docks", now.docks);
    settings.setValue("rows", now.rows);
    settings.setValue("stage", now.stage);
    settings.setValue("plots", plots_->saveState());
}

void Workspace::restoreLayout() {
    constexpr QSize usualSize(1280, 800);
    const QSize room = window_.screen()->availableSize() - QSize(20, 60); // less the window's frame
    window_.resize(usualSize.boundedTo(room));
    if (window_.size() != usualSize)
        window_.setWindowState(Qt::WindowMaximized);
    QSettings settings;
    settings.beginGroup("layout");
    if (settings.value("version").toInt() != layoutVersion)
        return;
    window_.restoreGeometry(settings.value("geometry").toByteArray());
    window_.setWindowState(window_.windowState().setFlag(Qt::WindowFullScreen, false));
    setLayout({settings.value("docks").toByteArray(), settings.value("rows").toByteArray(),
               settings.value("stage").toByteArray()});
    plots_->restoreState(settings.value("plots").toByteArray());
}

void Workspace::resetLayout() {
    setLayout(firstLayout_);
    plots_->restoreState(firstPlots_);
}

Workspace::Layout Workspace::layout() const {
    return {window_.saveState(layoutVersion), rows_->saveState(), stage_->saveState()};
}

void Workspace::setLayout(const Layout& layout) {
    window_.restoreState(layout.docks, layoutVersion);
    rows_->restoreState(layout.rows);
    stage_->restoreState(layout.stage);
}

QDockWidget* Workspace::addDock(const QString& name, const QString& title, QWidget* content,
                                Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(name);
    dock->setWidget(content);
    window_.addDockWidget(area, dock);
    return dock;
}

} // namespace carom::ui
