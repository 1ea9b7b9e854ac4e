#pragma once

#include "core/balls/step/contacts.h"
#include "core/balls/step/pacing.h"
#include "core/balls/step/work.h"

#include <span>
#include <vector>

namespace carom::balls::step {

/// The sandbox at the start of a sub-step and, once that is computed, all that happens in it.
class Stepper {
public:
    Stepper(const World& world, double dt);

    /// Starts again from this world. Contacts between balls that are still there keep their loads.
    void load(const World& world);

    /// Computes the next sub-step, which ends at `boundary` or before it. Returns the work it took,
    /// in the units of Slice::work, or nothing when the numbers have overflowed.
    std::optional<std::int64_t> compute(double boundary);
    /// Moves to the end of the computed sub-step.
    void commit(bool endsStep);

    [[nodiscard]] bool computed() const { return computed_; }
    [[nodiscard]] double startTime() const { return base_.time; }
    [[nodiscard]] std::uint64_t startCollisions() const { return base_.collisions; }

    // Of the computed sub-step:
    [[nodiscard]] double endTime() const { return endTime_; }
    [[nodiscard]] std::size_t impactCount() const { return impacts_.size(); }
    /// After the start time, and not after the end time.
    [[nodiscard]] double timeOfImpact(std::size_t index) const;
    [[nodiscard]] BallCollision rowOfImpact(std::size_t index) const;
    /// Whether no contact was lasting and nothing overlaps.
    [[nodiscard]] bool wasFree() const { return free_; }

    /// The world at a time within the sub-step, after that many of its impacts.
    [[nodiscard]] World look(double time, std::size_t impacts) const;

    /// How many threads its work can keep busy.
    [[nodiscard]] std::uint32_t usefulThreads() const { return strips_.count() / 2; }
    [[nodiscard]] std::size_t bytes() const;

private:
    [[nodiscard]] bool steered() const { return air_.drags() || base_.conditions.flock; }
    [[nodiscard]] State flightOf(std::uint32_t body, double span) const;
    [[nodiscard]] Leg firstLegOf(std::uint32_t body) const;
    void launch(std::uint32_t body, double span);
    void land(std::uint32_t body, bool cutShort);
    [[nodiscard]] State stateOnLastLeg(std::uint32_t body, double time) const;
    [[nodiscard]] Work work() const;
    /// J booked for a leg from `from` to `to`. `last` says that it is the one the solver acted on.
    [[nodiscard]] double workOnLeg(std::uint32_t body, const Leg& leg, const State& from,
                                   const State& to, double time, bool last) const;
    /// Books `span` seconds, at whose end the temperature is as given.
    void bookTime(Ledger& ledger, double span, double temperature) const;

    double dt_;
    World base_; ///< at the start, without its balls
    Stage stage_;
    Air air_;
    Gauge gauge_;
    std::vector<Body> bodies_;
    std::vector<Ball> pegs_; ///< as they were given, by rising id
    Strips strips_;
    Links links_;
    Pacing pacing_;
    double temperature_ = 0; ///< at the start
    double liftCredit_ = 0;  ///< J lost so far, which undoing overlaps may give back

    bool computed_ = false;
    bool free_ = false;
    bool overrun_ = false; ///< a cap on the work was met
    double span_ = 0;
    double endTime_ = 0;
    std::vector<Motion> motions_;
    std::vector<Vec2> steering_;
    std::vector<std::uint32_t> supports_;
    std::vector<Impact> impacts_;
    ContactResult contacts_;
    Scratch<ContactRoom> room_;
};

} // namespace carom::balls::step
