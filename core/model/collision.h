#pragma once

#include "core/model/number.h"
#include "core/model/vec2.h"

#include <cstdint>
#include <variant>
#include <vector>

namespace carom {

enum class CollisionKind { Pair, Wall, Piston };

/// A ball's identity for a whole run: counted from 0 in scene order, and never used again.
using BallId = std::uint32_t;

/// One row of the blocks' table. `u` is a velocity just before the collision, `v` just after.
template <class Count, class Real>
struct BlockCollisionOf {
    Count n{}; ///< from 1
    Real time{};
    CollisionKind kind = CollisionKind::Pair;
    Real xSmall{}, xBig{}; ///< left faces
    Real uSmall{}, uBig{};
    Real vSmall{}, vBig{};
    Real impulse{};  ///< magnitude, N s
    Real momentum{}; ///< both blocks', after
    Real energy{};   ///< both blocks', after

    bool operator==(const BlockCollisionOf&) const = default;
};
using BlockCollision = BlockCollisionOf<std::uint64_t, double>;
/// Its numbers carry enough digits to tell neighbouring rows apart where they differ.
using ExactBlockCollision = BlockCollisionOf<Integer, Number>;

/// One row of the balls' table. Pegs and segments count as walls, for which `b`'s values are
/// unused. A piston is `b`, with its id and its velocities.
struct BallCollision {
    std::uint64_t n = 0; ///< from 1
    double time = 0;
    CollisionKind kind = CollisionKind::Pair;
    BallId a = 0, b = 0; ///< a < b in a pair
    Vec2 contact = {};
    Vec2 uA = {}, uB = {};
    Vec2 vA = {}, vB = {};
    double impulse = 0;    ///< along the line of centres, N s
    double energyLost = 0; ///< by this collision, J

    struct Spins {
        double before = 0, after = 0; ///< rad/s
        bool operator==(const Spins&) const = default;
    };
    Spins spinsA = {}, spinsB = {};
    double impulseTangential = 0; ///< magnitude, N s

    bool operator==(const BallCollision&) const = default;
};

using CollisionRow = std::variant<BlockCollision, ExactBlockCollision, BallCollision>;
using CollisionRows = std::vector<CollisionRow>;

} // namespace carom
