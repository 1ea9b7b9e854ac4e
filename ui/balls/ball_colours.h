#pragma once

#include "core/balls/world.h"
#include "ui/pane/canvas.h"
#include "ui/pane/overlays.h"

#include <array>

namespace carom::ui {

/// Tells balls apart: each fill is a kind, and so is each radius and mass among the other balls.
class BallGroups {
public:
    explicit BallGroups(const balls::Setup& setup);

    /// Learns the kinds that the user has added.
    void meet(const balls::World& world);
    [[nodiscard]] std::size_t of(const balls::Ball& ball) const;

private:
    [[nodiscard]] bool isFilled(BallId id) const {
        return id >= firstIds_.front() && id < firstIds_.back();
    }

    std::vector<BallId> firstIds_; ///< of each fill, and the one after the last fill
    std::vector<std::pair<double, double>> others_; ///< radius and mass
};

/// The colours of one frame's balls.
class BallColours {
public:
    BallColours(const balls::World& world, const BallGroups& kinds, Overlays::Colouring colouring,
                double typicalSpeed, const Colours& colours);

    [[nodiscard]] QRgb of(const balls::Ball& ball) const;
    /// The ramp and its ends, at the bottom right; nothing when colours go by kind.
    void paintLegend(const Canvas& canvas) const;
    /// The corner that the legend takes, in heights of the type.
    [[nodiscard]] static QSizeF roomForLegend(Overlays::Colouring colouring);

private:
    [[nodiscard]] QRgb onRamp(double share) const;

    const BallGroups& kinds_;
    Overlays::Colouring colouring_;
    double least_ = 0; ///< the speed or mass at each end of the ramp
    double most_ = 0;
    QRgb peg_;
    std::array<QRgb, 6> byKind_{};
    std::array<QRgb, 32> ramp_{};
};

} // namespace carom::ui
