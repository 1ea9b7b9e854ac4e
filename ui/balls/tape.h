#pragma once

#include "ui/balls/sandbox_canvas.h"

namespace carom::ui {

/// A measuring tape that lies in the sandbox. It is no part of the scene.
struct Tape {
    struct End {
        Vec2 at;              ///< m
        bool snapped = false; ///< to a body or a mark, so that it is exact
    };

    End from;
    End to;

    /// "5 m at 53.13°", anticlockwise from +x.
    [[nodiscard]] QString reading() const;
};

void paintTape(const SandboxCanvas& canvas, const Tape& tape);

} // namespace carom::ui
