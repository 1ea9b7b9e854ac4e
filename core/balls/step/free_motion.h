#pragma once

#include "core/balls/forces/drag.h"
#include "core/balls/step/body.h"

#include <optional>

/// How the forces alone would move a body. Only arithmetic and square roots appear here, as the
/// last bits of exp and its kin depend on the processor.
namespace carom::balls::step {

struct DraggedFlight {
    Flight flight;
    double energyLost = 0; ///< J: the drag's power, integrated along the way
};

/// One fourth-order Runge–Kutta step from the start of the body's leg.
DraggedFlight fly(const Body& body, Vec2 gravity, const Drag<double>& drag, double seconds);

/// How long, up to `most` seconds, one such step may be, with a parabola to forecast it. None for
/// a body at its terminal velocity under drag so strong that only an implicit step is stable.
std::optional<double> flightSpan(const Body& body, Vec2 gravity, const Drag<double>& drag,
                                 double most);

/// A step at constant acceleration, ready for contacts to add their impulses. The drag is taken
/// part-way, linearised about an estimate: at the middle when it is weak, which is second order,
/// and towards the end when it is strong, which is stable.
struct ImplicitStep {
    ImplicitStep(const Body& body, Vec2 estimatedAcceleration, Vec2 gravity,
                 const Drag<double>& drag, double span)
        : velocity(body.start.velocity + (gravity + body.steering) * span),
          inverseMass(1 / body.mass) {
        if (drag.acts())
            addDrag(body, estimatedAcceleration, gravity, drag, span);
    }

    Vec2 velocity;        ///< at the end
    double inverseMass;   ///< for impulses, which the drag resists too
    double stiffness = 0; ///< the share of a velocity that the drag would take in the step

    /// The velocity at which the drag is taken.
    [[nodiscard]] Vec2 partWay(Vec2 start, Vec2 change) const {
        return start + change * ((3 + stiffness) / (6 + stiffness));
    }

private:
    void addDrag(const Body& body, Vec2 estimatedAcceleration, Vec2 gravity,
                 const Drag<double>& drag, double span);
};

} // namespace carom::balls::step
