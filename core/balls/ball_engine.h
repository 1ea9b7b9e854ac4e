#pragma once

#include "core/balls/world.h"
#include "core/model/engine.h"

namespace carom::balls {

/// An engine for the sandbox. Frames, reports and channels all follow from its World.
///
/// After the common channels come energy (kinetic plus potential), momentum_x, momentum_y,
/// temperature, pressure (the average so far), balls (how many move), and the followed ball's
/// x, y, vx, vy.
class BallEngine : public Engine {
public:
    struct Status {
        std::string_view engine;
        Outcome outcome = Outcome::Time;
        std::string explanation = {};
    };

    /// The state at the present place.
    [[nodiscard]] virtual World world() const = 0;
    /// Goes on from an edited world. Caches that still apply, such as a pile's impulses, may stay.
    virtual void load(const World& world) = 0;
    [[nodiscard]] virtual Status status() const = 0;

    [[nodiscard]] Frame frame() const final;
    [[nodiscard]] std::vector<Channel> channels() const final;
    [[nodiscard]] Readings readings(BallId followed) const final;
};

/// What BallEngine::readings() gives, for a world already at hand.
Readings readingsOf(const World& now, BallId followed);

} // namespace carom::balls
