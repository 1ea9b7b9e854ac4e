#pragma once

#include "core/blocks/channels.h"
#include "core/blocks/state.h"
#include "core/model/engine.h"

namespace carom::blocks {

/// The part that the engines in doubles and floats share: frames, readings and rows.
class FloatingEngine : public Engine {
public:
    [[nodiscard]] Frame frame() const final;
    [[nodiscard]] std::vector<Channel> channels() const final { return blockChannels(); }
    [[nodiscard]] Readings readings(BallId followed) const final;

protected:
    /// Work units for a collision that is also written down as a row.
    static constexpr std::int64_t rowWork = 50;

    /// The blocks now, in SI units. Positions and velocities are finite.
    struct Look {
        double time = 0;
        std::uint64_t collisions = 0;
        double xSmall = 0, gap = 0;
        double vSmall = 0, vBig = 0;
        double energyLost = 0;
        double peakEnergy = 0; ///< may be left zero if energy never rises
    };

    /// The velocities are the start's, as the engine's precision rounds them.
    FloatingEngine(const Setup& setup, double vSmall, double vBig);

    [[nodiscard]] virtual Look look() const = 0;
    /// Fills in the engine's name and the outcome, and whatever else doubles cannot tell.
    virtual void describe(Report& report, State& state) const = 0;

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] double kineticEnergy(double vSmall, double vBig) const;
    /// The row of the collision that changed those velocities into `after`'s.
    [[nodiscard]] BlockCollision row(CollisionKind kind, double uSmall, double uBig,
                                     const Look& after) const;
    /// Throws InputError if by that time the blocks could have left a double's range.
    void checkTime(const Rational& time) const;

private:
    [[nodiscard]] double drift(const Look& now) const;

    Setup setup_;
    double initialEnergy_;
};

} // namespace carom::blocks
