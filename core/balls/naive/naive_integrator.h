#pragma once

#include "core/balls/contact/rotor.h"
#include "core/balls/forces/drag.h"
#include "core/balls/naive/naive_bodies.h"

#include <cmath>

namespace carom::balls {

/// The two updates of one time step, as tutorials write them.
///
///     semi-implicit Euler   v += a h            x += v h
///     Euler                 x += v h            v += a h
///     Verlet                v += a h/2, x += v h    v += a h/2
template <class Real>
class NaiveIntegrator {
public:
    using Vec = Vector2<Real>;
    using Kind = NaiveSettings::Integrator;

    NaiveIntegrator(Kind kind, const Forces& forces, double step)
        : kind_(kind), step_(static_cast<Real>(step)), gravity_(Vec::of(forces.gravity.value())),
          drag_(forces) {}

    /// Makes update 0 or 1, moving balls through `put(index, position)`. Returns false if a
    /// velocity ran away; that ball keeps the one it had.
    template <class Put>
    bool update(int which, World& world, Put put) const {
        const bool moves = (which == 0) != (kind_ == Kind::SemiImplicitEuler);
        const bool kicks = !moves || kind_ == Kind::Verlet;
        bool bounded = true;
        for (std::size_t index = 0; index < world.balls.size(); ++index) {
            Ball& ball = world.balls[index];
            if (ball.fixed)
                continue;
            if (kicks && !kick(ball, which == 0, world.ledger))
                bounded = false;
            if (!moves)
                continue;
            put(index, Vec::of(ball.position) + Vec::of(ball.velocity) * step_);
            ball.angle += ball.spin * step_ * degreesPerRadian;
        }
        return bounded;
    }

private:
    [[nodiscard]] Vec dragOn(Vec velocity, Real mass) const {
        return drag_.acts() ? drag_.force(velocity) / mass : Vec{};
    }

    bool kick(Ball& ball, bool beforeMoving, Ledger& ledger) const {
        constexpr Real runaway = 1e15F; // m/s; its square still fits a float
        const bool verlet = kind_ == Kind::Verlet;
        const Real span = verlet ? step_ / 2 : step_;
        const auto mass = static_cast<Real>(ball.mass);
        const Vec before = Vec::of(ball.velocity);
        Vec drag = dragOn(before, mass);
        // Verlet stays second order only if its last kick uses the drag at the step's end.
        if (verlet && !beforeMoving)
            drag = dragOn(before + (gravity_ + drag) * span, mass);
        const Vec after = before + (gravity_ + drag) * span;
        if (!(std::abs(after.x) < runaway && std::abs(after.y) < runaway))
            return false;
        ball.velocity = Vec2::of(after);
        // The air's work is its force along the path that the ball really takes.
        ledger.lost.drag -=
            ball.mass * dot(Vec2::of(drag), Vec2::of(beforeMoving ? after : before)) * span;
        return true;
    }

    Kind kind_;
    Real step_;
    Vec gravity_;
    Drag<Real> drag_;
};

} // namespace carom::balls
