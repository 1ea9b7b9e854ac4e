#pragma once

#include "core/balls/setup.h"
#include "core/balls/step/body.h"

namespace carom::balls::step {

/// Drag and wind: with u = velocity − wind, the force is −(linear + quadratic |u|) u.
struct Air {
    explicit Air(const Forces& forces)
        : wind(forces.wind.value()), linear(forces.linearDrag.value()),
          quadratic(forces.quadraticDrag.value()) {}

    [[nodiscard]] bool drags() const { return linear != 0 || quadratic != 0; }

    /// Where a ball is after `span` seconds under drag and a steady acceleration. Exact for linear
    /// drag, of fourth order for quadratic, and stable at any strength.
    [[nodiscard]] State flight(const State& start, double mass, Vec2 acceleration,
                               double span) const;

    Vec2 wind;
    double linear;
    double quadratic;
};

} // namespace carom::balls::step
