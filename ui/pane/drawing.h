#pragma once

#include "core/model/collision.h"
#include "core/model/frame.h"
#include "ui/pane/canvas.h"
#include "ui/pane/overlays.h"
#include "ui/pane/shown_tracks.h"

namespace carom::ui {

/// Draws one scene's frames, and remembers what it needs of those before. It reads no clock, and
/// any one thread may use it.
class Drawing {
public:
    virtual ~Drawing() = default;
    [[nodiscard]] virtual std::unique_ptr<Drawing> clone() const = 0;

    /// A later or earlier frame of the same scene, or the same one with other overlays.
    virtual void show(const Frame& frame, const Overlays& overlays) = 0;
    /// The scene has been edited at its start, and the frames to come are of this one.
    virtual void setScene(const Scene& /*scene*/) {}
    virtual void setTracks(const ShownTracks& /*tracks*/) {}
    /// Lets seconds of watching go by. False once nothing is left to fade.
    virtual bool fade(double /*seconds*/) { return false; }

    /// What the automatic camera shows.
    [[nodiscard]] virtual Framing framing(const Sheet& sheet, const Overlays& overlays) const = 0;
    /// Whether the user's own camera still suits the scene after an edit that starts at this frame.
    [[nodiscard]] virtual bool keepsCameraFor(const Frame& /*start*/) const { return false; }

    virtual void paint(const Canvas& canvas, const Overlays& overlays) const = 0;
    /// Says where the pointer is, over what paint() drew.
    virtual void paintPointer(const Canvas& canvas, QPointF pointer) const = 0;
    /// What paint() gives a body: a ball by its id, or the small block (0) or the big one (1).
    [[nodiscard]] virtual QColor colourOf(BallId body, const Overlays& overlays,
                                          const Colours& colours) const = 0;
};

} // namespace carom::ui
