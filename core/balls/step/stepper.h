#pragma once

#include "core/balls/event_loop.h"
#include "core/balls/scenery.h"
#include "core/balls/step/forecast.h"
#include "core/balls/step/link_forces.h"
#include "core/balls/step/pile_solver.h"
#include "core/balls/step/sorting.h"
#include "core/balls/step/touch.h"

namespace carom::balls::step {

/// A world that moves from event to event within time steps, for advanceByEvents().
///
/// A step is one sub-step, or several while there is a pile. A sub-step begins just after the last
/// one's end, so the state between two is that of the earlier.
class Stepper {
public:
    Stepper(const World& world, double dt, ContactSolver solver);
    /// Goes on from an edited world. Contacts between balls that it left alone stay as they were.
    Stepper(const World& edited, const Stepper& before);

    [[nodiscard]] double time() const { return time_; }
    [[nodiscard]] std::uint64_t collisions() const { return collisions_; }
    [[nodiscard]] const std::optional<Ending>& ending() const { return ending_; }
    [[nodiscard]] double nextTime() const;
    [[nodiscard]] bool nextIsCollision() const { return next_.action == Action::Bounce; }
    [[nodiscard]] std::int64_t work() const { return system_.work; }

    /// Takes the next event. A collision is appended to `rows`, if there are any.
    void take(CollisionRows* rows);
    /// Moves on to a time no later than nextTime(), without a collision.
    void coast(double time) { time_ = std::max(time_, time); }

    [[nodiscard]] World world() const;
    [[nodiscard]] std::vector<ContactForce> contactForces(BallId id) const;
    /// Whether it stands exactly between two steps.
    [[nodiscard]] bool atBoundary() const { return !open_ && time_ == boundary(steps_); }
    /// Whether no contact bore a load in the last whole step.
    [[nodiscard]] bool inFreeFlight() const { return freeFlight_; }
    [[nodiscard]] std::uint32_t usefulThreads() const {
        return Strips(system_.bodies.size()).count() / 2;
    }
    [[nodiscard]] std::size_t bytes() const;

private:
    /// A jolt is an impact that is no collision.
    enum class Action { Open, Close, Enclose, Renew, Plan, Hold, Pinch, Jolt, Bounce };
    struct Upcoming {
        Action action = Action::Open;
        Forecast::Event event = {.time = 0};
        Encounter encounter = {};
    };

    void takeOne(CollisionRows* rows);
    void lookAhead();
    void plan(Slot slot);
    void collide(Handle handle, CollisionRows* rows);
    void stopJam(Slot slot, bool capped);

    // A sub-step's phases.
    void open();
    void beginRun();
    void chooseSpan();
    void refreshNeighbours();
    void steer();
    void flock(const Flock& rules);
    void solvePile();
    void close();

    /// When the sub-step should end, by what has happened in it.
    double deadline();
    /// Ends the sub-step by then, as nearly as the world's clock can. Returns whether that is
    /// sooner.
    bool endBy(double time);
    /// s: the longest sub-step that suits a pile.
    [[nodiscard]] double pileSpan() const;
    void noteFittingStep(double dt);
    [[nodiscard]] double boundary(std::uint64_t steps) const {
        return scenery_.start().time + static_cast<double>(steps) * system_.dt;
    }
    /// time() on the sub-step's clock.
    [[nodiscard]] double present() const;
    /// The falling frame's place and velocity, or zero.
    [[nodiscard]] Flight frameAt(double time) const;
    /// The lists, with every load up to date.
    [[nodiscard]] Neighbours contactsNow() const;
    /// Between two sub-steps.
    [[nodiscard]] Energies energiesNow() const;
    /// Books the first `seconds` of the sub-step, at whose end the bodies have these moments.
    void bookSpan(Ledger& ledger, double seconds, const Moments& moments) const;

    Scenery scenery_;
    System system_;
    ContactSolver solver_;
    RattleWatch rattles_;
    Springs springs_;
    Forecast forecast_;
    PileSolver pileSolver_;
    std::vector<KeptContact>
        kept_; ///< couplings, and from before an edit; until the first sub-step
    /// With nothing fixed to hit, bodies are followed in a frame that falls with them, so that
    /// their boundless speed costs nothing. This is its velocity at the start.
    std::optional<Vec2> frame_;

    double time_;
    double eventTime_; ///< of the last event, on the world's clock
    std::uint64_t collisions_;
    std::uint64_t steps_ = 0; ///< since the start
    Upcoming next_;
    std::optional<Ending> ending_;

    // The sub-step.
    bool open_ = false;
    double startTime_; ///< on the world's clock
    double endTime_;
    double span_ = 0;
    double pistonLimit_ = never; ///< when a driven one next stops or halts
    double now_ = 0;
    Moments moments_; ///< at its start
    std::optional<PileLoss> pileLoss_;
    Energies solvedAt_{{}, {}, {}}; ///< when the pile was
    std::size_t events_ = 0;

    std::uint64_t substeps_ = 0;
    double landingSpeed_ = 0;    ///< m/s: the fastest that the pile has had to brake of late
    std::size_t enclosures_ = 0; ///< since the bodies were sorted
    bool loaded_ = false;        ///< a contact has borne a load in this step
    bool freeFlight_ = false;
};

} // namespace carom::balls::step
