#pragma once

#include "core/measure/observer.h"

namespace carom::measure {

/// Where a ball was last known to be.
///
/// A collision's row has velocities but no centres. The mean velocity since the last bearing gives
/// one, exactly for a parabola, and the next look says how many boxes away that is from the ball.
struct Bearing {
    double time = 0;     ///< s
    Vec2 position;       ///< m, unwrapped
    Vec2 velocity;       ///< m/s
    double distance = 0; ///< m along its path, where that is asked for

    /// The ball arrives with that velocity, and without a collision on the way.
    [[nodiscard]] Bearing flownTo(double then, Vec2 arriving) const {
        return {then, position + (velocity + arriving) * ((then - time) / 2), arriving, distance};
    }
    /// The same, where the ball can be seen.
    [[nodiscard]] Bearing seenIn(const balls::World& world, const balls::Ball& ball) const;
};

/// Says when to take bearings, so that a flight between two of them stays close to a parabola:
/// every few time steps, and on both sides of each edit or scheduled change.
class Lookout {
public:
    Lookout() = default;
    Lookout(const Script& script, double steps);

    /// s
    [[nodiscard]] double nextLook(const Sight& now) const;
    void looked(const Sight& now) { last_ = now.time(); }

private:
    std::vector<double> breaks_; ///< s, rising
    double interval_ = 0;        ///< s
    double last_ = 0;
};

/// Follows every ball across wrapped edges.
class Odometer final : public Observer {
public:
    enum class Reads { Positions, Distances };

    explicit Odometer(Reads reads) : reads_(reads) {}

    void begin(const Sight& start) override;
    [[nodiscard]] double nextLook(const Sight& now) const override;
    void look(const Sight& now) override;
    [[nodiscard]] bool wantsCollisions() const override { return reckons_; }
    void collide(const BallCollision& row) override;

    /// Null for a ball that was added after the last look.
    [[nodiscard]] const Bearing* find(BallId id) const {
        return id < bearings_.size() ? &bearings_[id] : nullptr;
    }

private:
    void moveOn(Bearing& bearing, const Bearing& next) const;

    Reads reads_;
    bool reckons_ = false; ///< otherwise a look tells all
    Lookout lookout_;
    std::vector<Bearing> bearings_; ///< by id
};

/// An observer that takes samples at fixed times.
class Sampler : public Observer {
public:
    /// With `reads`, it has an odometer that is up to date at each sample.
    explicit Sampler(Ticks ticks, std::optional<Odometer::Reads> reads = std::nullopt);

    void begin(const Sight& start) override;
    [[nodiscard]] double nextLook(const Sight& now) const final;
    void look(const Sight& now) final;
    [[nodiscard]] bool wantsCollisions() const final;
    void collide(const BallCollision& row) override;

protected:
    virtual void sample(const Sight& now) = 0;

    [[nodiscard]] std::uint64_t samplesTaken() const { return ticks_.taken(); }
    [[nodiscard]] const Odometer& odometer() const { return odometer_.value(); }

private:
    Ticks ticks_;
    std::optional<Odometer> odometer_;
};

} // namespace carom::measure
