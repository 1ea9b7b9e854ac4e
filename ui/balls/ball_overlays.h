#pragma once

#include "ui/balls/sandbox_canvas.h"
#include "ui/pane/overlays.h"

#include <span>

namespace carom::ui {

/// A row of the sandbox's table of overlays.
struct BallOverlay : Overlay {
    /// From the back. The objects lie between Paths and ThickArrows, and the captions and dials
    /// before Numbers.
    enum class Layer { Backdrop, Paths, ThickArrows, ThinArrows, Marks, Numbers };

    struct Part {
        Layer layer;
        void (*paint)(const SandboxCanvas&);
    };

    std::vector<Part> parts;
    std::optional<Colouring> colouring = std::nullopt; ///< that it gives the balls
};

/// In the order of the menu.
std::span<const BallOverlay> ballOverlays();

void paintOverlays(const SandboxCanvas& canvas, const Overlays& shown,
                   std::initializer_list<BallOverlay::Layer> layers);
Colouring colouringOf(const Overlays& shown);

} // namespace carom::ui
