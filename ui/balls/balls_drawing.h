#pragma once

#include "ui/balls/trails.h"
#include "ui/pane/drawing.h"
#include "ui/worker/object_ref.h"

namespace carom::ui {

/// Draws the sandbox, and remembers enough of the frames before for trails and steady scales.
class BallsDrawing final : public Drawing {
public:
    BallsDrawing(const balls::Setup& start, const Frame& frame);

    [[nodiscard]] std::unique_ptr<Drawing> clone() const override {
        return std::make_unique<BallsDrawing>(*this);
    }
    void show(const Frame& frame, const Overlays& overlays) override;
    /// The whole box, clear of the dials and the legend.
    [[nodiscard]] Framing framing(const Sheet& sheet, const Overlays& overlays) const override;
    [[nodiscard]] bool keepsCameraFor(const Frame& start) const override;
    void paint(const Canvas& plain, const Overlays& overlays) const override;
    [[nodiscard]] QColor colourOf(BallId body, const Overlays& overlays,
                                  const Colours& colours) const override;

    void select(const std::optional<ObjectRef>& object) { selection_ = object; }
    /// While an arrow is being dragged, its scale must not change under the pointer.
    void holdArrowScale(bool held) { scaleHeld_ = held; }

    [[nodiscard]] const balls::World& world() const { return *world_; }
    /// A velocity's arrow reaches as far as the ball would go in this many seconds.
    [[nodiscard]] double arrowSeconds() const { return arrowSeconds_; }

private:
    void chooseScales();

    std::shared_ptr<const balls::World> world_;
    BallGroups groups_;
    Trails trails_;
    std::optional<ObjectRef> selection_;
    double typicalSpeed_ = 0; ///< m/s
    double typicalMass_ = 1;  ///< kg
    double arrowSeconds_ = 0;
    bool scaleHeld_ = false;
};

} // namespace carom::ui
