#pragma once

#include "core/balls/contact/rattle_watch.h"
#include "core/balls/contact/thermal_walls.h"
#include "core/balls/event/accounts.h"
#include "core/balls/event/schedule.h"
#include "core/balls/event_loop.h"
#include "core/balls/scenery.h"

#include <optional>
#include <string>

namespace carom::balls::event {

/// A world that moves from event to event.
///
/// Events run on a local clock that restarts now and then, so they keep their precision however
/// long the run. Its public times are the world's.
class Simulation {
public:
    explicit Simulation(const World& world);

    [[nodiscard]] double time() const { return time_; }
    [[nodiscard]] std::uint64_t collisions() const { return collisions_; }
    [[nodiscard]] const std::optional<Ending>& ending() const { return ending_; }
    /// Infinite when nothing will ever happen again.
    [[nodiscard]] double nextTime() const { return std::max(epoch_ + next_.event.time, time_); }
    [[nodiscard]] bool nextIsCollision() const { return next_.collision; }

    /// Takes the next event. A collision is appended to `rows`, if there are any.
    void take(CollisionRows* rows);
    /// Moves on to a time no later than nextTime(), without a collision.
    void coast(double time);

    [[nodiscard]] World world() const;
    [[nodiscard]] Ledger ledger() const { return accounts_.ledgerAt(present()); }
    /// All the work so far, in the units of Slice::work.
    [[nodiscard]] std::int64_t work() const { return schedule_.work(); }
    [[nodiscard]] std::size_t bytes() const;

private:
    /// The next event, with what is known of it before it is taken.
    struct Upcoming {
        Schedule::Event event; ///< in a pair, `slot` is the ball with the lower id
        bool collision = false;
        bool last = false;    ///< a resting ball is involved, or has reached its limit
        bool pinched = false; ///< between two surfaces
        Flight first;
        Flight second;
        Vec2 apart;
        Separation touch;
    };

    /// time(), on the local clock.
    [[nodiscard]] double present() const;
    void lookAhead();
    void takeOne(CollisionRows* rows);
    void takeAllButCollisions();
    void takePair(CollisionRows* rows);
    void meetInPair(CollisionRows* rows);
    void takeSurface(CollisionRows* rows);
    [[nodiscard]] bool isPistonHit(const Schedule::Event& event) const;
    void takePiston(CollisionRows* rows);
    void hitPiston(std::size_t piston, Pistons::Side face, CollisionRows* rows);
    /// Of a free piston: the next one, or the end of the box.
    void meetNeighbour(std::size_t piston, Pistons::Side face);
    [[nodiscard]] Collider<double> colliderOf(const Body& body) const;
    /// Returns the J that went into its rotation.
    double deflect(Body& body, const Collider<double>& after);
    /// For a ball that leaves a surface at `speed` while `pressing` (m/s²) brings it back: the
    /// seconds
    /// that all its remaining hops take, once they are too low to follow. None while they are not.
    static std::optional<double> timeToRest(const Body& body, double speed, double pressing,
                                            double restitution);
    void restIfPressed();
    void endInContact(const Text& what, const Text& support);
    void bookSurface(const Impact<double>& impact, double spun);
    void watch(const Body& body, RattleWatch::Hit hit);
    void endInJam(const Body& body, const Text& kind);
    void restartClock();
    [[nodiscard]] const Surfaces& surfaces() const { return schedule_.surfaces(); }

    Scenery scenery_;
    Schedule schedule_;
    Materials materials_;
    ThermalWalls thermalWalls_;
    /// By rank, and empty if no ball can spin. Each holds at the time beside it, on the world's
    /// clock.
    std::vector<std::pair<Rotor, double>> rotors_;
    Accounts accounts_;
    RattleWatch rattles_;

    double epoch_;     ///< the world's time at local time 0
    double now_ = 0;   ///< the last event, on the local clock
    double eventTime_; ///< and on the world's
    double time_;
    std::uint64_t collisions_;
    Upcoming next_;

    Slot firstToRest_ = 0;
    double restTime_ = never; ///< its limit, on the local clock
    std::optional<Ending> ending_;
};

} // namespace carom::balls::event
