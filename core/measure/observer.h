#pragma once

#include "core/balls/ball_engine.h"
#include "core/run/run.h"

#include <span>

/// Measurements of a sandbox run. They watch it from outside, so the engines know nothing of them.
namespace carom::measure {

/// A run where it now is. It must not outlive the run's next move.
class Sight {
public:
    explicit Sight(const Run& run);

    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] double time() const { return time_; }
    /// Whether time steps are at work, so that a flight need not be a parabola.
    [[nodiscard]] bool isStepping() const { return stepping_; }
    /// A copy of every ball, made on the first call.
    [[nodiscard]] const balls::World& world() const;
    /// Free of cost under the event engine.
    [[nodiscard]] balls::Ledger ledger() const;

private:
    const Run& run_;
    const balls::BallEngine& engine_;
    double time_;
    bool stepping_;
    mutable std::optional<balls::World> world_;
};

inline constexpr double noLook = std::numeric_limits<double>::infinity();

/// Is shown a run at the times that it asks for, and if it wants, each collision on the way.
class Observer {
public:
    virtual ~Observer() = default;

    /// At the start, before any collision.
    virtual void begin(const Sight& /*start*/) {}
    /// s; a time that has come already means now. Each look must move it on.
    [[nodiscard]] virtual double nextLook(const Sight& /*now*/) const { return noLook; }
    virtual void look(const Sight& /*now*/) {}
    [[nodiscard]] virtual bool wantsCollisions() const { return false; }
    virtual void collide(const BallCollision& /*row*/) {}
};

/// Plays a sandbox run from its start to `end`, which has a time, or for as long as it can go on.
void observe(Run& run, const Goal& end, std::span<Observer* const> observers,
             const Monitor& monitor = {});

/// Equally spaced times, each rounded once.
class Ticks {
public:
    Ticks(Rational first, Rational interval, std::uint64_t count);
    /// Both ends of a span and the times between its `parts`; just one if it has no length.
    static Ticks across(double from, double to, std::uint64_t parts);

    /// s; `noLook` after the last.
    [[nodiscard]] double next() const { return next_; }
    [[nodiscard]] std::uint64_t taken() const { return taken_; }
    void take();

private:
    Rational first_;
    Rational interval_;
    std::uint64_t count_;
    std::uint64_t taken_ = 0;
    double next_;
};

/// s: the time step of the scene's engine, if it takes any.
double stepOf(const Scene& scene);

} // namespace carom::measure
