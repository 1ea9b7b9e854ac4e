#pragma once

#include "core/balls/census.h"
#include "core/model/frame.h"
#include "ui/balls/gauges.h"
#include "ui/balls/trails.h"
#include "ui/balls/warmth.h"
#include "ui/document/preset_words.h"
#include "ui/document/secrets.h"
#include "ui/pane/callouts.h"
#include "ui/pane/shown_tracks.h"

#include <QStringList>

namespace carom::ui {

/// A canvas with all that the sandbox's objects and overlays draw from.
struct SandboxCanvas : Canvas {
    const balls::World& world;
    const balls::Census& census;
    std::span<const LikeBalls> crowd; ///< all the world's balls
    const BallColours& ballColours;
    const Trails& trails;
    const ShownTracks& tracks;
    BallId followed;       ///< the selected ball, or else the first that moves
    double arrowSeconds;   ///< a velocity's arrow reaches as far as the ball would go in this time
    double typicalMass;    ///< kg
    double typicalSpeed;   ///< m/s
    QStringList& captions; ///< short lines for the margin
    Callouts& callouts;    ///< laid out and painted last
    const Secrets& secrets;
    const balls::FreeBody* freeBody; ///< null unless one is to be drawn
    Warmth warmth;
    const Gauges& gauges;
    PresetWords words;

    /// Where balls show. `naive` lets them leave a walled box, so only wrapped edges cut them off.
    [[nodiscard]] QRectF ballArea() const {
        const bool wraps = world.box.edges == balls::Edges::Wrap;
        return wraps ? camera.toPixels({}, world.box.size()) & camera.view() : camera.view();
    }
    /// The ball's colour, for lines.
    [[nodiscard]] QColor inkOf(const balls::Ball& ball) const {
        return colours.legible(ballColours.of(ball));
    }
};

} // namespace carom::ui
