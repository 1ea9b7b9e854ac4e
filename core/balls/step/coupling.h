#pragma once

#include "core/balls/piston/pistons.h"

namespace carom::balls::step {

/// The geometry of a contact that its bodies keep in their lists for good, however far they go.
struct Coupling {
    enum class Kind : std::uint8_t {
        Face,  ///< of a piston, or the end of the box that a free one meets
        Tie,   ///< keeps its ends within `length`
        Strut, ///< keeps them that far apart. It is a rod's other half, which only a pile needs
    };

    Kind kind = Kind::Face;
    /// A face's piston, or a tie's link, by its place in the world's list.
    std::size_t source = Pistons::boxEnd;
    Pistons::Side face = Pistons::Lower;
    Vec2 normal = {}; ///< of a face, towards the contact's owner
    double length = 0;
    double restitution = 0;
    /// Where the other end is no body: its motion from the start of the sub-step.
    Flight ground = {};
    Vec2 groundAcceleration = {};

    [[nodiscard]] Flight groundAt(double time) const {
        return ground.after(time, groundAcceleration);
    }
};

} // namespace carom::balls::step
