#pragma once

#include "core/balls/world.h"
#include "core/model/frame.h"
#include "ui/pane/canvas.h"

#include <array>
#include <span>

namespace carom::ui {

enum class Colouring { Group, Speed, Mass };

/// Balls that follow one another in a world, and share a group, radius, mass, name and colour.
/// They are all pegs, or none is.
using LikeBalls = std::span<const balls::Ball>;

/// Tells balls apart: each fill is a group, and so is each radius and mass among the other balls.
class BallGroups {
public:
    explicit BallGroups(const balls::Setup& setup);

    /// All the frame's balls, in order.
    [[nodiscard]] std::vector<LikeBalls> sortOut(const Frame& frame) const;
    /// With the groups that the user has added on the way to those balls.
    [[nodiscard]] BallGroups with(std::span<const LikeBalls> crowd) const;
    /// An index of Colours::series, for a ball with no colour of its own.
    [[nodiscard]] std::size_t colourOf(const balls::Ball& ball) const;

private:
    [[nodiscard]] bool isFilled(BallId id) const {
        return id >= firstIds_.front() && id < firstIds_.back();
    }

    std::vector<BallId> firstIds_;   ///< of each fill, and the one after the last fill
    balls::BallList::Survey others_; ///< its kinds are the other groups
};

/// The colours of one frame's balls.
class BallColours {
public:
    BallColours(std::span<const LikeBalls> crowd, const BallGroups& groups, Colouring colouring,
                double typicalSpeed, const Colours& colours);

    [[nodiscard]] QRgb of(const balls::Ball& ball) const;
    /// Whether like balls may differ in it.
    [[nodiscard]] bool followsMotion() const { return colouring_ == Colouring::Speed; }
    /// The ramp and its ends, above and left of `corner`. Returns the area that it took.
    QRectF paintLegend(const Canvas& canvas, QPointF corner) const;
    /// The corner that the legend takes, in heights of the type.
    [[nodiscard]] static QSizeF roomForLegend(Colouring colouring);

private:
    [[nodiscard]] QRgb onRamp(double share) const;

    const BallGroups& groups_;
    Colouring colouring_;
    double least_ = 0; ///< the speed or mass at each end of the ramp
    double most_ = 0;
    QRgb peg_;
    std::array<QRgb, 7> series_{};
    std::array<QRgb, 32> ramp_{};
};

} // namespace carom::ui
