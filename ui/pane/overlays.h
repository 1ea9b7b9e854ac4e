#pragma once

namespace carom::ui {

/// What the pane draws besides the bodies.
struct Overlays {
    enum class Colouring { Kind, Speed, Mass };

    /// Blocks: an inset on the room between the wall and the big block, once that is small.
    bool magnifier = true;

    bool velocities = false;
    bool momenta = false;
    bool trails = false;
    bool centreOfMass = false;
    bool grid = false;
    Colouring colouring = Colouring::Kind;
};

} // namespace carom::ui
