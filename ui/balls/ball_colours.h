#pragma once

#include "core/balls/world.h"
#include "ui/pane/canvas.h"

#include <array>

namespace carom::ui {

enum class Colouring { Group, Speed, Mass };

/// Tells balls apart: each fill is a group, and so is each radius and mass among the other balls.
class BallGroups {
public:
    explicit BallGroups(const balls::Setup& setup);

    /// Learns the groups that the user has added.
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
    BallColours(const balls::World& world, const BallGroups& groups, Colouring colouring,
                double typicalSpeed, const Colours& colours);

    [[nodiscard]] QRgb of(const balls::Ball& ball) const;
    /// The ramp and its ends, at the bottom right; nothing when colours go by group.
    void paintLegend(const Canvas& canvas) const;
    /// The corner that the legend takes, in heights of the type.
    [[nodiscard]] static QSizeF roomForLegend(Colouring colouring);

private:
    [[nodiscard]] QRgb onRamp(double share) const;

    const BallGroups& groups_;
    Colouring colouring_;
    double least_ = 0; ///< the speed or mass at each end of the ramp
    double most_ = 0;
    QRgb peg_;
    std::array<QRgb, 6> byGroup_{};
    std::array<QRgb, 32> ramp_{};
};

} // namespace carom::ui
