#pragma once

#include <QWidget>

namespace carom::ui {

class Controller;
struct PlaybackActions;

/// The strip under the pane: play and step, the timeline, the speed and the sound.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    TransportBar(Controller& controller, const PlaybackActions& actions, QWidget* parent = nullptr);

    /// At the right end.
    void addButton(QAction* action);
};

} // namespace carom::ui
