#pragma once

#include "core/scene/scene.h"

#include "ui/pane/drawing.h"

namespace carom::ui {

/// What the pane shows, without the widget: the window, pictures and recordings all draw through
/// it. A value that any one thread may use; it reads no clock.
class PanePainter {
public:
    PanePainter(const Scene& scene, const Frame& frame, Overlays overlays = {});
    PanePainter(const PanePainter& other);
    PanePainter& operator=(const PanePainter&) = delete;

    /// A later or earlier frame of the same scene.
    void show(const Frame& frame);
    /// Lets seconds of watching go by. False once nothing is left to fade.
    bool fade(double seconds) { return drawing_->fade(seconds); }
    void setOverlays(const Overlays& overlays);

    [[nodiscard]] Drawing& drawing() { return *drawing_; }
    [[nodiscard]] const Drawing& drawing() const { return *drawing_; }
    [[nodiscard]] QColor colourOf(BallId body, const Colours& colours) const {
        return drawing_->colourOf(body, overlays_, colours);
    }

    [[nodiscard]] Camera camera(const Sheet& sheet) const { return {framing(sheet), sheet.size}; }
    /// Keeps the world's point under `pixel` where it is.
    void zoom(double factor, QPointF pixel, const Sheet& sheet);
    void pan(QPointF pixels, const Sheet& sheet);
    /// The user's own framing, or none for the automatic one.
    [[nodiscard]] const std::optional<Framing>& steering() const { return steering_; }
    void steer(const std::optional<Framing>& framing) { steering_ = framing; }

    void paint(const Canvas& canvas) const;
    /// For a picture that stands alone: under a heading with the count and the time.
    void paintWithHeading(QPainter& painter, QSizeF size, const Colours& colours) const;

private:
    [[nodiscard]] Framing framing(const Sheet& sheet) const {
        return steering_ ? *steering_ : drawing_->framing(sheet, overlays_);
    }

    std::unique_ptr<Drawing> drawing_;
    Frame frame_;
    Overlays overlays_;
    std::optional<Framing> steering_;
};

} // namespace carom::ui
