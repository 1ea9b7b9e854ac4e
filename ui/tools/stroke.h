#pragma once

#include "ui/balls/balls_drawing.h"
#include "ui/tools/picking.h"
#include "ui/tools/tool.h"

namespace carom::ui {

class Controller;

struct Pointer {
    Vec2 at;            ///< m
    double pixel = 0;   ///< m that one pixel covers
    double seconds = 0; ///< by the window system's clock
};

/// What happens between one press in the sandbox and its release. Its edits are one undo step.
class Stroke {
public:
    virtual ~Stroke() = default;

    virtual void move(const Pointer& pointer) = 0;
    /// Called whenever the run is ready for another edit, so that edits never queue up.
    virtual void tick() {}
    virtual void release(const Pointer& pointer) = 0;
    /// A preview of what the release will make.
    virtual void paint(const Canvas&) const {}
};

/// Starts what that tool does at the press. `picked` is the body there. Null when the tool has
/// nothing to work on.
std::unique_ptr<Stroke> beginStroke(Controller& controller, const ToolValues& values,
                                    const BallsDrawing& stage, const Pick& picked,
                                    const Pointer& press);

} // namespace carom::ui
