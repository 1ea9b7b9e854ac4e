#pragma once

#include "ui/pane/drawing.h"

#include <QAction>
#include <QObject>

#include <optional>

namespace carom::ui {

struct Pointer {
    Vec2 at;             ///< m
    double pixel = 0;    ///< m that one pixel covers
    double seconds = 0;  ///< by the window system's clock
    double gridCell = 1; ///< m
};

/// What an experiment does with the pane's pointer and keys. What it leaves moves the camera.
class PaneTools : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// It stands above the pane.
    [[nodiscard]] virtual QWidget& strip() const = 0;
    [[nodiscard]] virtual QList<QAction*> actions() const = 0;
    /// The key of an overlay that the chosen tool cannot do without, or nothing.
    [[nodiscard]] virtual std::string_view neededOverlay() const = 0;

    /// A scene starts, on a drawing from the same editor. `edited`: it is the last one, changed.
    /// The functions below are called only between this and detach().
    virtual void attach(Drawing& drawing, bool edited) = 0;
    virtual void detach() = 0;

    virtual void press(const Pointer& pointer, Qt::MouseButton button) = 0;
    /// Whether the press began something that the release will end.
    [[nodiscard]] virtual bool busy() const = 0;
    virtual void move(const Pointer& pointer) = 0;
    virtual void release() = 0;
    /// These three say whether they took the event.
    virtual bool doubleClick() = 0;
    virtual bool wheel(double factor) = 0;
    virtual bool key(int key) = 0;

    [[nodiscard]] virtual Qt::CursorShape cursor() const = 0;
    /// `hover` is where the pointer is, if it is over the pane.
    virtual void paint(const Canvas& canvas, std::optional<QPointF> hover) const = 0;

Q_SIGNALS:
    /// What paint() or the drawing shows has changed.
    void changed();
    void toolChosen();
};

} // namespace carom::ui
