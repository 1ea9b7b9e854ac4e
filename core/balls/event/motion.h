#pragma once

#include "core/balls/event/accounts.h"
#include "core/balls/event/lasting_contact.h"
#include "core/balls/event/schedule.h"
#include "core/model/collision.h"
#include "core/model/report.h"

#include <optional>
#include <string>

namespace carom::balls::event {

/// A world that moves from event to event.
///
/// Events run on a local clock that restarts now and then, so they keep their precision however
/// long the run. Its public times are the world's.
class Motion {
public:
    /// Why the motion cannot go on.
    struct Ending {
        Outcome outcome;
        std::string explanation;
    };

    explicit Motion(const World& world);

    [[nodiscard]] double time() const { return time_; }
    [[nodiscard]] std::uint64_t collisions() const { return frame_.collisions; }
    [[nodiscard]] const std::optional<Ending>& ending() const { return ending_; }
    /// Infinite when nothing will ever happen again.
    [[nodiscard]] double nextTime() const { return std::max(epoch_ + next_.event.time, time_); }
    [[nodiscard]] bool nextIsCollision() const { return next_.collision; }

    /// Takes the next event. A collision is appended to `rows`, if there are any.
    void step(CollisionRows* rows);
    /// Moves on to a time no later than nextTime(), without a collision.
    void coast(double time);

    [[nodiscard]] World world() const;
    /// All the work so far, in the units of Slice::work.
    [[nodiscard]] std::int64_t work() const { return schedule_.work(); }
    [[nodiscard]] std::size_t bytes() const;

private:
    /// The next event, with what is known of it before it is taken.
    struct Upcoming {
        Schedule::Event event; ///< in a pair, `slot` is the ball with the lower id
        bool collision = false;
        bool last = false; ///< a resting ball is involved, or has reached its limit
        Flight first;
        Flight second;
        Vec2 apart;
        Surfaces::Touch touch;
    };

    void lookAhead();
    void take(CollisionRows* rows);
    void takeAllButCollisions();
    void takePair(CollisionRows* rows);
    void takeSurface(CollisionRows* rows);
    void restIfPressed();
    void endAtRest();
    void watch(const Body& body, const RattleWatch::Impact& impact);
    void restartClock();
    /// How far a position has to move to be inside a wrapped box.
    [[nodiscard]] Vec2 wrapping(Vec2 position) const;
    [[nodiscard]] Vec2 wrapped(Vec2 position) const;

    World frame_;             ///< all that does not move: its balls are the pegs
    std::vector<BallId> ids_; ///< by rank
    double pairRestitution_;
    double wallRestitution_;
    Schedule schedule_;
    Accounts accounts_;
    RattleWatch rattles_;

    double epoch_;     ///< the world's time at local time 0
    double now_ = 0;   ///< the last event, on the local clock
    double eventTime_; ///< and on the world's
    double time_;
    Upcoming next_;

    Slot firstToRest_ = 0;
    double restTime_ = never; ///< its limit, on the local clock
    std::optional<Ending> ending_;
};

} // namespace carom::balls::event
