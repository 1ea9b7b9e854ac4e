#pragma once

#include "ui/tools/stroke.h"

#include <QElapsedTimer>
#include <QTimer>

class QWidget;

namespace carom::ui {

/// Turns the pointer and the keys into edits of the sandbox. The controller's view shows balls
/// whenever one of its functions is called.
class SandboxTools : public QObject {
    Q_OBJECT

public:
    SandboxTools(Controller& controller, QWidget* pane);

    void setValues(const ToolValues& values);
    [[nodiscard]] bool busy() const { return stroke_ != nullptr; }
    [[nodiscard]] bool erasing() const { return inUse_.tool == Tool::Erase; }
    [[nodiscard]] const ToolValues& values() const { return chosen_; }

    /// False when the tool has nothing to do there.
    bool press(const BallsDrawing& stage, const Pointer& pointer, Qt::MouseButton button);
    void move(const Pointer& pointer);
    /// Ends the stroke where the pointer last was.
    void release();
    /// Forgets the stroke, whose scene is gone.
    void drop();
    /// Opens the dialog of the body that the click before hit. False if it hit none.
    bool doubleClick();
    /// Whether it was one of the sandbox's keys.
    bool key(int key);

    /// `hover` is where the pointer is, if it is over the pane.
    void paint(const Canvas& canvas, std::optional<QPointF> hover) const;

Q_SIGNALS:
    /// What paint() draws has changed.
    void changed();

private:
    void tick();
    void setGravity(Vec2 direction);

    Controller& controller_;
    QWidget* pane_;
    ToolValues chosen_;
    ToolValues inUse_; ///< as chosen, but the eraser while the right button is down
    std::unique_ptr<Stroke> stroke_;
    Pointer pointer_;
    Pick clicked_;
    QTimer ticker_;
    QTimer brushShown_; ///< runs for a moment after the brush changes size
    QElapsedTimer sinceTick_;
    bool answered_ = true; ///< a view has come since the last tick
};

} // namespace carom::ui
