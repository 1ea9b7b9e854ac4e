#pragma once

#include "core/balls/world.h"

namespace carom::ui {

/// What the left button does in the sandbox.
enum class Tool { Add, Move, Velocity, Wall, Peg, Fill, Erase };

/// The chosen tool and its settings.
struct ToolValues {
    Tool tool = Tool::Add;
    balls::Ball ball; ///< the radius, mass and velocity of a new one
    balls::Fill fill;
    double brush = 0; ///< the eraser's radius, in pixels
};

} // namespace carom::ui
