#pragma once

#include "core/balls/contact/materials.h"

namespace carom::balls {

/// Whether `test` holds for the material of any fill, wall, arc or side of the box.
bool anyMaterialButListedBalls(const Setup& setup, auto test) {
    const auto holds = [&](const auto& body) { return test(body.material); };
    return std::ranges::any_of(setup.fills, holds) || std::ranges::any_of(setup.walls, holds) ||
           std::ranges::any_of(setup.arcs, holds) || std::ranges::any_of(setup.box.sides, test);
}

/// Whether `test` holds for the material of any body or side of the box.
bool anyOwnMaterial(const Setup& setup, auto test) {
    return std::ranges::any_of(setup.balls, test, &BallSetup::material) ||
           anyMaterialButListedBalls(setup, test);
}

inline bool hasFriction(const Setup& setup) {
    const Friction& friction = setup.friction;
    return friction.bodies.value() + friction.walls.value() + friction.rolling.value() > 0 ||
           setup.balls.survey().rough ||
           anyMaterialButListedBalls(setup, [](const MaterialSetup& own) {
               return own.friction && own.friction->value() > 0;
           });
}

} // namespace carom::balls
