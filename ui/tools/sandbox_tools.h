#pragma once

#include "ui/balls/tape.h"
#include "ui/tools/tool_strip.h"

#include <QElapsedTimer>
#include <QTimer>

namespace carom::ui {

/// Turns the pointer and the keys into edits of the sandbox.
class SandboxTools final : public PaneTools {
    Q_OBJECT

public:
    SandboxTools(Controller& controller, QWidget* pane, const QList<QAction*>& overlayActions);

    [[nodiscard]] QWidget& strip() const override { return *strip_; }
    [[nodiscard]] QList<QAction*> actions() const override { return strip_->toolActions(); }
    [[nodiscard]] std::string_view neededOverlay() const override {
        return strip_->tool().neededOverlay;
    }

    void attach(Drawing& drawing, bool edited) override;
    void detach() override;

    void press(const Pointer& pointer, Qt::MouseButton button) override;
    [[nodiscard]] bool busy() const override { return stroke_ != nullptr; }
    void move(const Pointer& pointer) override;
    void release() override;
    /// Goes to the values of the object that the click before hit.
    bool doubleClick() override;
    bool wheel(double factor) override;
    bool key(int key) override;

    [[nodiscard]] Qt::CursorShape cursor() const override { return strip_->tool().cursor; }
    void paint(const Canvas& canvas, std::optional<QPointF> hover) const override;

private:
    [[nodiscard]] bool erasing() const { return (busy() ? inUse_ : &strip_->tool()) == &eraser(); }
    void takeSettings();
    void showSelection();
    /// Switches the gauges on when the scene comes to need them, and off when it no longer does.
    void offerGauges();
    void tick();
    void setGravity(Vec2 direction);

    Controller& controller_;
    ToolStrip* strip_;
    QAction* gauges_;
    bool gaugesNeeded_ = false;
    BallsDrawing* drawing_ = nullptr;
    ToolValues values_;
    const Tool* inUse_ = nullptr; ///< the one that began the stroke
    std::unique_ptr<Stroke> stroke_;
    std::optional<ObjectRef> clicked_;
    std::optional<Tape> tape_; ///< from one drawing to the next
    QTimer ticker_;
    QTimer brushShown_; ///< runs for a moment after the brush changes size
    QElapsedTimer sinceTick_;
    bool answered_ = true; ///< a view has come since the last tick
};

} // namespace carom::ui
