#pragma once

#include "core/balls/world.h"
#include "ui/balls/ball_colours.h"

#include <map>

namespace carom::ui {

/// Where some of the balls were in the last frames.
class Trails {
public:
    /// More would be slow to draw and hide each other.
    static constexpr std::size_t mostBalls = 100;

    /// Follows the selected ball and the first others. Going back in time starts afresh.
    /// After a jump ahead, a trail follows the free flight that leads there, or else has a gap,
    /// or starts afresh if that is long.
    void add(const balls::World& world, std::optional<BallId> selected);
    void clear() { paths_.clear(); }
    /// Whether some moving balls have none.
    [[nodiscard]] bool partial() const { return partial_; }

    void paint(const Canvas& canvas, const balls::World& world, const BallColours& colours) const;

private:
    struct Path {
        std::vector<Vec2> points; ///< one that is not finite makes a gap
        balls::Ball last;
    };

    std::map<BallId, Path> paths_;
    double time_ = 0;
    bool partial_ = false;
};

} // namespace carom::ui
