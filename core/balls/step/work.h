#pragma once

#include "core/balls/step/air.h"

namespace carom::balls::step {

/// What the ledger books between impacts, in J taken from a ball. Whatever else changes its energy
/// is the engine's own error, and so shows as drift.
struct Work {
    const Air& air;
    Vec2 gravity;
    /// With restitution 1 throughout, frictionless contacts take nothing.
    bool contactsDissipate;

    /// Over a leg that no contact pushed: the power of drag and steering, integrated along the
    /// flight from `from`. Where the engine put the ball plays no part.
    [[nodiscard]] double inFlight(double mass, Vec2 steering, const State& from, double span) const;

    /// Over a leg that contacts pushed. `lift` is the work of undoing overlaps, which no force
    /// does.
    [[nodiscard]] double inContact(double mass, const State& from, const State& to, double span,
                                   double lift) const {
        return contactsDissipate ? absorbed(mass, from, to, span) + lift : 0;
    }

    /// The impulse of all forces but gravity times the mean velocity, and their work against the
    /// ball's weight where it left the path of that velocity.
    [[nodiscard]] double absorbed(double mass, const State& from, const State& to,
                                  double span) const {
        const Vec2 mean = (from.velocity + to.velocity) * 0.5;
        const Vec2 impulse = (to.velocity - from.velocity - gravity * span) * mass;
        const Vec2 shift = to.position - from.position - mean * span;
        return mass * dot(gravity, shift) - dot(impulse, mean);
    }
};

} // namespace carom::balls::step
