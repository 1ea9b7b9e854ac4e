#pragma once

class QAction;
class QWidget;

namespace carom::ui {

class Controller;

/// What the Run menu and the transport bar share. The window owns them.
struct PlaybackActions {
    PlaybackActions(QWidget& window, Controller& controller);

    QAction* play;
    QAction* restart;
    QAction* runToEnd;
    QAction* previousCollision;
    QAction* nextCollision;
    QAction* previousFrame;
    QAction* nextFrame;
    QAction* goToCollision;
    QAction* goToTime;
    QAction* slower;
    QAction* faster;
    QAction* realTime;
    QAction* followAction;
    QAction* mute;
};

} // namespace carom::ui
