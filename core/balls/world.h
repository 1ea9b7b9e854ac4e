#pragma once

#include "core/balls/ledger.h"
#include "core/balls/setup.h"
#include "core/model/collision.h"

#include <cstdint>
#include <vector>

namespace carom::balls {

struct Ball {
    Vec2 position; ///< m; inside the box when edges wrap
    Vec2 velocity; ///< m/s
    double radius = 0.5;
    double mass = 1;
    BallId id = 0;
    bool fixed = false; ///< a peg: it never moves, has no energy, and bounces as a wall does

    bool operator==(const Ball&) const = default;
};

/// A wall's identity for a whole run: counted from 0 in scene order, and never used again.
using WallId = std::uint32_t;

/// A thin segment, solid on both sides and at its ends.
struct Wall {
    Vec2 from;
    Vec2 to;
    WallId id = 0;

    bool operator==(const Wall&) const = default;
};

/// What may change while a run goes on.
struct Conditions {
    Forces forces;
    Restitution restitution;
    std::optional<Flock> flock;

    bool operator==(const Conditions&) const = default;
};

/// The whole state of the sandbox at one moment: what a frame shows, an edit changes, and one
/// engine hands to the next.
struct World {
    double time = 0; ///< s
    std::uint64_t collisions = 0;
    Box box;
    Conditions conditions;
    std::vector<Ball> balls; ///< by rising id
    std::vector<Wall> walls;
    BallId nextId = 0;
    Ledger ledger;

    /// Null when that ball has been erased.
    [[nodiscard]] const Ball* find(BallId id) const;
    bool operator==(const World&) const = default;
};

} // namespace carom::balls
