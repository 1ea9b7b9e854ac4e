#pragma once

#include "ui/document/document.h"
#include "ui/pane/pane_tools.h"
#include "ui/worker/object_ref.h"

namespace carom::ui {

class BallsDrawing;
class Controller;

/// The settings in the tool strip.
struct ToolValues {
    balls::Ball ball; ///< the radius, mass and velocity of a new one
    balls::Fill fill;
    double brush = 0;  ///< the eraser's radius, in pixels
    bool snap = false; ///< to the grid
    balls::LinkKind link = balls::LinkKind::String;
};

/// A button has gone down in the sandbox.
struct Press {
    Controller& controller;
    BallsDrawing& drawing;
    const ToolValues& values; ///< they outlive the stroke, and may change during it
    Pointer pointer;
    std::optional<ObjectRef> hit = std::nullopt;
};

/// What happens between one press in the sandbox and its release. Its edits are one undo step.
class Stroke {
public:
    explicit Stroke(const Press& press);
    virtual ~Stroke() = default;

    virtual void move(const Pointer& pointer);
    /// Called whenever the run is ready for another edit, so that edits never queue up.
    virtual void tick();
    void release();
    /// A preview of what the release will make.
    virtual void paint(const Canvas& /*canvas*/) const {}

protected:
    /// Pixels that a hand shakes by in a click.
    static constexpr double clickSlack = 4;

    /// The pointer has been dragged somewhere new.
    virtual void follow() {}
    /// A drag has ended.
    virtual void finish() { tick(); }

    /// The nearest crossing of the grid, if the user snaps to it.
    [[nodiscard]] Vec2 snapped(Vec2 point) const;
    /// Beside the pointer.
    void paintReading(const Canvas& canvas, const QString& reading) const;
    void edit(const balls::Edit& change, const QString& text);
    [[nodiscard]] const balls::World& world() const;
    [[nodiscard]] bool playing() const;

    Controller& controller_;
    Pointer press_;
    Pointer now_;
    bool dragged_ = false;

private:
    Gesture gesture_;
    bool snaps_;
    bool unsent_ = false;
};

/// "4.24 m at 45°".
QString polarLabel(Vec2 vector, const QString& unit);

/// A drag that makes something inside the box, from one point to another.
class SpanStroke : public Stroke {
public:
    using Stroke::Stroke;

protected:
    [[nodiscard]] Vec2 from() const { return inBox(placed(press_.at)); }
    [[nodiscard]] Vec2 to() const { return inBox(placed(now_.at)); }
    /// Where an end goes that is put at that point.
    [[nodiscard]] virtual Vec2 placed(Vec2 point) const { return snapped(point); }

private:
    [[nodiscard]] Vec2 inBox(Vec2 point) const;
};

} // namespace carom::ui
