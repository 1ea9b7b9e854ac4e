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

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] int roomForSpeed() const;

    QWidget* speed_; ///< left out of a narrow bar, where the menu and the keys still set the speed
};

} // namespace carom::ui
