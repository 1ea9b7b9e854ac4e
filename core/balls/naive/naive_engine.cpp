#include "core/balls/naive/naive_engine.h"

#include "core/balls/naive/naive_escape.h"
#include "core/balls/naive/naive_integrator.h"
#include "core/balls/naive/naive_pass.h"
#include "core/model/limits.h"

#include <fmt/format.h>

#include <limits>

namespace carom::balls {
namespace {

/// Adds a span of time to the ledger's averages.
void bookNaiveSpan(World& world, double span) {
    const Moments moments = momentsOf(world);
    const Gauge gauge(world);
    Ledger& ledger = world.ledger;
    Energies(moments, ledger, world.conditions.forces.gravity.value()).bookPeaks(ledger);
    gauge.bookTime(ledger, gauge.temperature(moments), span);
    ledger.steppedTime += span;
}

template <class Real>
World roundedWorld(World world) {
    for (Ball& ball : world.balls) {
        putBall(world, ball, Vector2<Real>::of(ball.position));
        ball.velocity = Vec2::of(Vector2<Real>::of(ball.velocity));
    }
    return world;
}

template <class Real>
class NaiveBallEngine final : public BallEngine {
public:
    NaiveBallEngine(const World& start, const NaiveSettings& settings)
        : settings_(settings), step_(settings.dt.exact() / settings.substeps.exact()),
          stepSeconds_(nearestDouble(step_)), bodies_(roundedWorld<Real>(start)), pass_(settings),
          span_(stepSeconds_) {
        moveClockTo(start.time);
    }

    [[nodiscard]] std::unique_ptr<Engine> clone() const override {
        return std::make_unique<NaiveBallEngine>(*this);
    }

    [[nodiscard]] std::size_t bytes() const override {
        return sizeof *this + bodies_.world.balls.size() * (sizeof(Ball) + sizeof(Vec2)) +
               bodies_.world.walls.size() * sizeof(Wall) + bodies_.ballIndex.bytes() +
               bodies_.surfaces->bytes();
    }

    Stop advance(const Goal& goal, const Slice& slice) override {
        constexpr auto unbounded = std::numeric_limits<std::uint64_t>::max();
        const std::uint64_t lastCollision =
            goal.collisions ? toUint64(*goal.collisions) : unbounded;
        const double until = goal.time ? nearestDouble(*goal.time) : 0;
        const std::uint64_t lastTick = goal.time ? ticksBy(until) : unbounded;
        // It stops only between steps or before a bounce, so a place has one state.
        for (work_ = 0; status_.outcome == Outcome::Time;) {
            const bool counted = bodies_.world.collisions >= lastCollision;
            if (counted && (inStep_ || !goal.time))
                return Stop::Collision;
            if (!inStep_ && tick_ >= lastTick) {
                lookTime_ = std::max(now(), until);
                return Stop::Time;
            }
            if (work_ > 0 && work_ >= slice.work)
                return Stop::Budget;
            if (inStep_)
                bounce(slice.rows);
            else
                beginStep();
            runToNextBounce();
        }
        return Stop::Ended;
    }

    [[nodiscard]] Place place() const override {
        return {toInteger(bodies_.world.collisions), Rational(now())};
    }

    [[nodiscard]] World world() const override {
        World seen = bodies_.world;
        seen.time = now();
        const double span = seen.time - loadTime_.value_or(timeOfTick(tick_));
        if (span == 0)
            return seen;
        const NaiveIntegrator<Real> integrator(settings_.integrator, seen.conditions.forces, span);
        for (const int update : {0, 1})
            integrator.update(update, seen, [&](std::size_t index, Vector2<Real> position) {
                putBall(seen, seen.balls[index], position);
            });
        bookNaiveSpan(seen, span);
        return seen;
    }

    void load(const World& world) override {
        bodies_ = NaiveBodies(roundedWorld<Real>(world));
        status_ = {"naive"};
        pass_ = NaivePass<Real>(settings_);
        passes_ = 0;
        if (inStep_ && now() == world.time)
            runToNextBounce();
        else
            moveClockTo(world.time);
    }

    [[nodiscard]] Status status() const override { return status_; }

private:
    /// Rounded once, so that 60 steps of 1/60 s end at exactly 1 s.
    [[nodiscard]] double timeOfTick(std::uint64_t tick) const {
        return nearestDouble(step_ * toInteger(tick));
    }

    [[nodiscard]] std::uint64_t ticksBy(double time) const {
        if (std::isinf(time))
            return std::numeric_limits<std::uint64_t>::max();
        const std::uint64_t whole = toUint64(Integer(Rational(time) / step_));
        return whole + 1 > whole && timeOfTick(whole + 1) <= time ? whole + 1 : whole;
    }

    [[nodiscard]] double now() const { return lookTime_ ? *lookTime_ : timeOfTick(tick_); }

    /// Steps keep their times, or frequent edits would put off the next look for ever. So the step
    /// after an edit is only what is left of it.
    void moveClockTo(double time) {
        inStep_ = false;
        tick_ = ticksBy(time);
        loadTime_ = lookTime_ = time > timeOfTick(tick_) ? std::optional(time) : std::nullopt;
    }

    void beginStep() {
        span_ = loadTime_ ? timeOfTick(tick_ + 1) - *loadTime_ : stepSeconds_;
        loadTime_ = lookTime_ = std::nullopt;
        ++tick_;
        ++bodies_.world.ledger.steps;
        inStep_ = true;
        std::ranges::fill(bodies_.travel, Vec2{});
        pass_ = NaivePass<Real>(settings_);
        passes_ = 0;
        integrate(0, updatesBeforeLooking());
    }

    [[nodiscard]] int updatesBeforeLooking() const {
        using Collide = NaiveSettings::Collide;
        if (settings_.collide == Collide::Between)
            return 1;
        return settings_.collide == Collide::After ? 2 : 0;
    }

    void integrate(int first, int end) {
        const NaiveIntegrator<Real> integrator(settings_.integrator,
                                               bodies_.world.conditions.forces, span_);
        const auto put = [&](std::size_t index, Vector2<Real> to) { bodies_.put(index, to); };
        for (int update = first; update < end; ++update)
            if (!integrator.update(update, bodies_.world, put))
                finish(Outcome::Stalled,
                       say("The step is too long for this drag: each one overshoots "
                           "more than the last, and a speed has grown without bound."));
    }

    void bounce(CollisionRows* rows) {
        BallCollision row = pass_.bounce(bodies_);
        row.n = ++bodies_.world.collisions;
        bodies_.world.ledger.pairCollisions += row.kind == CollisionKind::Pair ? 1 : 0;
        if (rows != nullptr) {
            row.time = now();
            rows->emplace_back(row);
            work_ += 50;
        }
    }

    /// Or to the end of the step, if that comes first.
    void runToNextBounce() {
        constexpr std::int64_t workOfLook = 6;
        // Enough for a real burst of bounces among a few balls, yet over in seconds among many.
        const std::size_t mostPasses =
            std::max<std::size_t>(1000, 10'000'000 / (1 + bodies_.world.balls.size()));
        while (status_.outcome == Outcome::Time) {
            const bool found = pass_.findNext(bodies_);
            work_ += workOfLook * (1 + pass_.takeLooks());
            if (found)
                return;
            if (!settings_.repeat || !pass_.hasBounced()) {
                endStep();
                return;
            }
            pass_ = NaivePass<Real>(settings_);
            if (++passes_ >= mostPasses)
                finish(Outcome::Stalled,
                       say("Balls were still bouncing after {} looks in one step, so the "
                           "step never ends.",
                           passes_));
        }
    }

    void endStep() {
        integrate(updatesBeforeLooking(), 2);
        inStep_ = false;
        bookNaiveSpan(bodies_.world, span_);
        if (std::optional<Text> escape = findEscape(bodies_))
            finish(Outcome::Escaped, std::move(*escape));
        if (bodies_.world.ledger.steps >= limits::steps)
            finish(Outcome::Stalled, say("The run has reached the limit of 10^9 steps."));
    }

    void finish(Outcome outcome, Text explanation) {
        if (status_.outcome == Outcome::Time)
            status_ = {"naive", outcome, std::move(explanation)};
    }

    NaiveSettings settings_;
    Rational step_; ///< s; a sub-step is a step like any other
    double stepSeconds_;
    NaiveBodies bodies_;
    NaivePass<Real> pass_;
    Status status_{"naive"};

    std::uint64_t tick_ = 0;         ///< the latest step ends at tick_ × step_
    std::optional<double> lookTime_; ///< the present, where that is between steps
    std::optional<double> loadTime_; ///< the time of bodies_, after an edit between steps
    bool inStep_ = false;            ///< paused before a bounce
    double span_;                    ///< s, of the latest step
    std::size_t passes_ = 0;
    std::int64_t work_ = 0; ///< in the present slice
};

} // namespace

std::unique_ptr<BallEngine> makeNaiveEngine(const World& start, const Settings& settings) {
    if (settings.precision == Precision::Float)
        return std::make_unique<NaiveBallEngine<float>>(start, settings.naive);
    return std::make_unique<NaiveBallEngine<double>>(start, settings.naive);
}

} // namespace carom::balls
