#pragma once

#include "core/balls/world.h"

namespace carom::test {

/// A change of viewpoint or of units, which must not change what happens.
struct Similarity {
    double degrees = 0; ///< a turn, for worlds with open edges
    bool mirrored = false;
    /// The powers of two by which lengths, masses and times grow.
    int length = 0, mass = 0, time = 0;

    [[nodiscard]] balls::World of(const balls::World& world) const;
    [[nodiscard]] Vec2 position(Vec2 original) const;
    [[nodiscard]] Vec2 velocity(Vec2 original) const;
    [[nodiscard]] double seconds(double original) const { return std::ldexp(original, time); }
};

} // namespace carom::test
