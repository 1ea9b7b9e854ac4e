#pragma once

#include "ui/balls/gauges.h"
#include "ui/balls/tape.h"
#include "ui/balls/trails.h"
#include "ui/balls/warmth.h"
#include "ui/document/preset_words.h"
#include "ui/pane/drawing.h"
#include "ui/worker/object_ref.h"

namespace carom::ui {

/// Draws the sandbox, and remembers enough of the frames before for trails and steady scales.
class BallsDrawing final : public Drawing {
public:
    BallsDrawing(const Scene& start, const Frame& frame);

    [[nodiscard]] std::unique_ptr<Drawing> clone() const override {
        return std::make_unique<BallsDrawing>(*this);
    }
    void show(const Frame& frame, const Overlays& overlays) override;
    void setScene(const Scene& scene) override;
    void setTracks(const ShownTracks& tracks) override { tracks_ = tracks; }
    /// The whole box, clear of the dials, the legend and the margins.
    [[nodiscard]] Framing framing(const Sheet& sheet, const Overlays& overlays) const override;
    [[nodiscard]] bool keepsCameraFor(const Frame& start) const override;
    void paint(const Canvas& plain, const Overlays& overlays) const override;
    /// With the values of a mark under it.
    void paintPointer(const Canvas& canvas, QPointF pointer) const override;
    [[nodiscard]] QColor colourOf(BallId body, const Overlays& overlays,
                                  const Colours& colours) const override;

    void select(const std::optional<ObjectRef>& object) { selection_ = object; }
    /// While an arrow is being dragged, its scale must not change under the pointer.
    void holdArrowScale(bool held) { scaleHeld_ = held; }

    void layTape(const std::optional<Tape>& tape) { tape_ = tape; }
    [[nodiscard]] const std::optional<Tape>& tape() const { return tape_; }
    /// The nearest centre, end, corner or shown mark within `reach` metres, or else the
    /// centre of the ball that the point is in.
    [[nodiscard]] std::optional<Vec2> pointNear(Vec2 point, double reach) const;
    /// Those that are shown, the held runs' first.
    [[nodiscard]] std::vector<FlightMark> marks() const;

    [[nodiscard]] const balls::World& world() const { return *world_; }
    /// A velocity's arrow reaches as far as the ball would go in this many seconds.
    [[nodiscard]] double arrowSeconds() const { return arrowSeconds_; }

private:
    void chooseScales();

    std::shared_ptr<const balls::World> world_;
    std::shared_ptr<const balls::Census> census_;
    std::vector<LikeBalls> crowd_; ///< of world_
    std::shared_ptr<const balls::FreeBody> freeBody_;
    BallGroups startGroups_;
    BallGroups groups_;
    Warmth startWarmth_;
    PresetWords words_;
    Gauges gauges_;
    Trails trails_;
    ShownTracks tracks_;
    bool showsMarks_ = false;
    bool showsStrobe_ = false;
    std::optional<Tape> tape_;
    std::optional<ObjectRef> selection_;
    double typicalSpeed_ = 0; ///< m/s
    double typicalMass_ = 1;  ///< kg
    double arrowSeconds_ = 0;
    bool scaleHeld_ = false;
};

} // namespace carom::ui
