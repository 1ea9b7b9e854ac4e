#pragma once

#include "core/scene/scene.h"

#include <QObject>

#include <map>

class QAction;

namespace carom::ui {

class CentralArea;
class Controller;

/// Gives the window the plots and overlays that a scene opens with. The user's own choice is set
/// aside meanwhile, and comes back with the next scene that names none.
class LessonView : public QObject {
    Q_OBJECT

public:
    LessonView(Controller& controller, CentralArea& centre, QObject* parent);

    /// The switch of the plots, whose own state is a setting under its name.
    void setPlotsSwitch(QAction* action) { plotsSwitch_ = action; }
    /// What opening a scene does.
    void showLesson();
    /// With the plots and overlays that are showing.
    [[nodiscard]] Lesson asShown(Lesson lesson) const;
    /// Before a save: a scene that names its plots or overlays takes those that are showing.
    void keepShown();

private:
    [[nodiscard]] std::map<std::string, QAction*> overlaySwitches() const;

    Controller& controller_;
    CentralArea& centre_;
    QAction* plotsSwitch_ = nullptr;
    std::map<QAction*, bool> ownOverlays_; ///< while a lesson's are shown
};

} // namespace carom::ui
