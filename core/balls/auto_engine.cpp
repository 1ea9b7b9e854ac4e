#include "core/balls/auto_engine.h"

#include "core/balls/checks.h"
#include "core/balls/event/event_engine.h"
#include "core/balls/step/step_engine.h"
#include "core/model/error.h"
#include "core/model/limits.h"

#include <fmt/format.h>

#include <algorithm>

namespace carom::balls {
namespace {

/// Steps of free flight before `event` gets its turn. The wait doubles whenever that turn was over
/// within a brief spell, since a hand-over costs as much as several steps.
constexpr int shortestWait = 2;
constexpr int longestWait = 1024;
constexpr double briefSpellSteps = 30;

class AutoBallEngine final : public BallEngine {
public:
    AutoBallEngine(const World& start, double dt, bool overlapping) : dt_(dt) {
        if (overlapping || needsTimeSteps(start))
            useSteps(start);
        else
            useEvents(start);
    }

    AutoBallEngine(const AutoBallEngine& other)
        : BallEngine(other), dt_(other.dt_), turn_(other.turn_) {
        if (other.steps_)
            steps_ = std::make_unique<StepEngine>(*other.steps_);
        else
            events_.reset(static_cast<BallEngine*>(other.events_->clone().release()));
    }

    [[nodiscard]] std::unique_ptr<Engine> clone() const override {
        return std::make_unique<AutoBallEngine>(*this);
    }
    [[nodiscard]] std::size_t bytes() const override { return atWork().bytes(); }
    [[nodiscard]] Place place() const override { return atWork().place(); }
    [[nodiscard]] World world() const override { return atWork().world(); }
    [[nodiscard]] Ledger ledger() const override { return atWork().ledger(); }
    [[nodiscard]] Status status() const override { return atWork().status(); }

    [[nodiscard]] std::vector<ContactForce> contactForces(BallId ball) const override {
        return atWork().contactForces(ball);
    }

    /// A hand-over ends the slice, even at the goal: the new engine may have collisions due there.
    Stop advance(const Goal& goal, const Slice& slice) override {
        if (events_) {
            const Stop stop = events_->advance(goal, slice);
            return takeOverIfEventsEnded() ? Stop::Budget : stop;
        }
        checkStepsTo(goal);
        Slice left = slice;
        Stop stop = Stop::Budget;
        do {
            stop = steps_->advanceOneStep(goal, left);
            if (hasFlownFreeLongEnough()) {
                useEvents(steps_->world());
                return Stop::Budget;
            }
        } while (stop == Stop::Budget && left.work > 0);
        return stop;
    }

    void load(const World& world) override {
        turn_.wait = shortestWait;
        if (steps_) {
            steps_->load(world);
            beginTurn(world);
        } else if (needsTimeSteps(world)) {
            useSteps(world);
        } else {
            useEvents(world);
        }
    }

private:
    struct Turn {
        double start = 0;      ///< s
        Rational lastBoundary; ///< s: the latest end of a step that has been judged
        bool stepsNeeded = false;
        int freeSteps = 0;
        int wait = shortestWait;
    };

    [[nodiscard]] const BallEngine& atWork() const { return steps_ ? *steps_ : *events_; }

    void beginTurn(const World& world) {
        turn_ = {world.time, Rational(world.time), needsTimeSteps(world), 0, turn_.wait};
    }

    void useSteps(const World& world) {
        events_.reset();
        steps_ = std::make_unique<StepEngine>(world, dt_);
        beginTurn(world);
    }

    void useEvents(const World& world) {
        steps_.reset();
        events_ = makeEventEngine(world);
        beginTurn(world);
        takeOverIfEventsEnded();
    }

    bool takeOverIfEventsEnded() {
        if (events_->status().outcome == Outcome::Time)
            return false;
        const World world = events_->world();
        const bool brief = world.time - turn_.start < briefSpellSteps * dt_;
        turn_.wait = brief ? std::min(2 * turn_.wait, longestWait) : shortestWait;
        useSteps(world);
        return true;
    }

    /// Once steps have gone on for longer than any wait, they are likely to go on for good.
    void checkStepsTo(const Goal& goal) const {
        const Rational now = steps_->place().time;
        if (!goal.time || now - turn_.start < 2 * longestWait * dt_ ||
            *goal.time - now <= static_cast<double>(limits::steps) * dt_)
            return;
        throw InputError(
            say("balls are in lasting contact from t = {:.6g} s, so {:.6g} s would take "
                "{:.3g} steps, past the limit of 10^9 in one run; choose a larger step.dt "
                "or an earlier end",
                turn_.start, goal.time->get_d(), (goal.time->get_d() - turn_.start) / dt_),
            "step.dt");
    }

    /// Judges each step once, at its end, however often a goal stops there.
    bool hasFlownFreeLongEnough() {
        if (turn_.stepsNeeded || !steps_->atBoundary())
            return false;
        Rational time = steps_->place().time;
        if (time == turn_.lastBoundary)
            return false;
        turn_.lastBoundary = std::move(time);
        turn_.freeSteps = steps_->inFreeFlight() ? turn_.freeSteps + 1 : 0;
        return turn_.freeSteps >= turn_.wait;
    }

    double dt_;
    Turn turn_;
    /// Just one of the two is set.
    std::unique_ptr<BallEngine> events_;
    std::unique_ptr<StepEngine> steps_;
};

} // namespace

std::unique_ptr<BallEngine> makeAutoEngine(const World& start, double dt, bool overlapping) {
    return std::make_unique<AutoBallEngine>(start, dt, overlapping);
}

} // namespace carom::balls
