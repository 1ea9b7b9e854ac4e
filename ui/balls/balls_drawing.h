#pragma once

#include "core/model/frame.h"
#include "ui/balls/trails.h"

namespace carom::ui {

/// Draws the sandbox, and remembers enough of the frames before for trails and steady scales.
class BallsDrawing {
public:
    BallsDrawing(const balls::Setup& start, const Frame& frame);

    void show(const Frame& frame, const Overlays& overlays);
    void select(std::optional<BallId> ball) { selected_ = ball; }
    /// While an arrow is being dragged, its scale must not change under the pointer.
    void holdArrowScale(bool held) { scaleHeld_ = held; }

    [[nodiscard]] const balls::World& world() const { return *world_; }
    /// The selected ball, if it is still there.
    [[nodiscard]] const balls::Ball* selected() const {
        return selected_ ? world_->find(*selected_) : nullptr;
    }
    /// A velocity's arrow reaches as far as the ball would go in this many seconds.
    [[nodiscard]] double arrowSeconds() const { return arrowSeconds_; }

    /// The whole box, clear of the dials and the legend.
    [[nodiscard]] Framing framing(const Sheet& sheet, const Overlays& overlays) const;
    void paint(const Canvas& canvas, const Overlays& overlays) const;

private:
    void chooseScales();
    /// Returns how many balls are out of view.
    [[nodiscard]] std::size_t paintBalls(const Canvas& canvas, const BallColours& colours,
                                         const QRectF& area) const;
    void paintSelection(const Canvas& canvas) const;

    std::shared_ptr<const balls::World> world_;
    BallGroups kinds_;
    Trails trails_;
    std::optional<BallId> selected_;
    double typicalSpeed_ = 0; ///< m/s
    double typicalMass_ = 1;  ///< kg
    double arrowSeconds_ = 0;
    bool scaleHeld_ = false;
};

} // namespace carom::ui
