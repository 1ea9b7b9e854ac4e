#pragma once

#include "core/balls/channels.h"
#include "core/model/engine.h"
#include "core/model/text.h"

namespace carom::balls {

/// What something that a ball lies against does to it.
struct ContactForce {
    Vec2 point;
    Vec2 normal;       ///< N
    Vec2 friction;     ///< N
    double torque = 0; ///< N m of rolling resistance, anticlockwise
};

/// An engine for the sandbox. Frames, reports and channels all follow from its World.
class BallEngine : public Engine {
public:
    struct Status {
        std::string_view engine;
        Outcome outcome = Outcome::Time;
        Text explanation = {};
    };

    /// The state at the present place.
    [[nodiscard]] virtual World world() const = 0;
    /// The world's, where that comes cheaper than a copy of every ball. What follows from where
    /// things are, as `wrappedMoment` and a load's work do, may lag.
    [[nodiscard]] virtual Ledger ledger() const { return world().ledger; }
    /// Goes on from an edited world. Caches that still apply, such as a pile's impulses, may stay.
    virtual void load(const World& world) = 0;
    [[nodiscard]] virtual Status status() const = 0;

    /// Of the ball's lasting contacts, at the present place.
    [[nodiscard]] virtual std::vector<ContactForce> contactForces(BallId /*ball*/) const {
        return {};
    }

    [[nodiscard]] Frame frame() const final;
    [[nodiscard]] std::vector<Channel> channels() const final;
    [[nodiscard]] Readings readings(BallId followed) const final;
};

} // namespace carom::balls
