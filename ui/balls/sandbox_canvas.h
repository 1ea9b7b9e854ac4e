#pragma once

#include "ui/balls/trails.h"

#include <QStringList>

namespace carom::ui {

/// A canvas with all that the sandbox's objects and overlays draw from.
struct SandboxCanvas : Canvas {
    const balls::World& world;
    const BallColours& ballColours;
    const Trails& trails;
    double arrowSeconds;   ///< a velocity's arrow reaches as far as the ball would go in this time
    double typicalMass;    ///< kg
    QStringList& captions; ///< lines for the bottom left corner, from the bottom up

    /// Where balls show. `naive` lets them leave a walled box, so only wrapped edges cut them off.
    [[nodiscard]] QRectF ballArea() const {
        const bool wraps = world.box.edges == balls::Edges::Wrap;
        return wraps ? camera.toPixels({}, world.box.size()) & camera.view() : camera.view();
    }
};

} // namespace carom::ui
