#pragma once

#include "core/blocks/state.h"
#include "core/model/text.h"
#include "ui/pane/drawing.h"

namespace carom::ui {

/// An inset on the room between the wall and the big block, once that is small.
inline constexpr Overlay magnifierOverlay{"magnifier", phrase("Magnify a Small Gap"), Qt::Key_Z,
                                          true};

/// Draws the blocks, and remembers enough of the frames before to flash at impacts.
class BlocksDrawing final : public Drawing {
public:
    /// Where things are drawn, in pixels.
    struct Layout {
        double floor = 0;
        double wall = 0;
        QRectF small;
        QRectF big;
    };

    BlocksDrawing(const blocks::Setup& start, const Frame& frame);

    [[nodiscard]] std::unique_ptr<Drawing> clone() const override {
        return std::make_unique<BlocksDrawing>(*this);
    }
    void show(const Frame& frame, const Overlays& overlays) override;
    bool fade(double seconds) override;

    /// Holds the wall, both blocks and, while it can, their start.
    [[nodiscard]] Framing framing(const Sheet& sheet, const Overlays& overlays) const override;
    /// The blocks overlap each other or the wall here only if they do in the state.
    [[nodiscard]] Layout layout(const Camera& camera) const;
    void paint(const Canvas& canvas, const Overlays& overlays) const override;
    void paintPointer(const Canvas& canvas, QPointF pointer) const override;
    [[nodiscard]] QColor colourOf(BallId body, const Overlays& /*overlays*/,
                                  const Colours& colours) const override {
        return colours.series[body == 0 ? Orange : Blue];
    }

private:
    /// In the camera's unit of 10^exponent_ m.
    [[nodiscard]] double units(const Number& metres) const;
    void chooseUnit();
    void paintTrack(const Canvas& canvas, const Layout& at) const;
    void paintArrow(const Canvas& canvas, const QRectF& block, const Number& velocity) const;
    void paintLabels(const Canvas& canvas, const Layout& at, const Secrets& secrets) const;

    blocks::Setup start_;
    std::shared_ptr<const blocks::State> state_;
    Integer collisions_;
    long exponent_ = 0;    ///< zero unless the track's length would strain a double
    double wallFlash_ = 0; ///< brightness, from 1 down to 0
    double pairFlash_ = 0;
};

} // namespace carom::ui
