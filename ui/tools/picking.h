#pragma once

#include "core/balls/world.h"

namespace carom::ui {

/// The body under the pointer: a ball or peg, a wall, or neither.
struct Pick {
    std::optional<BallId> ball = std::nullopt;
    std::optional<balls::WallId> wall = std::nullopt;

    explicit operator bool() const { return ball || wall; }
};

/// The body nearest to a point, if it is within `reach` metres. Balls go before walls.
Pick pick(const balls::World& world, Vec2 point, double reach);

} // namespace carom::ui
