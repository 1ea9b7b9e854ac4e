#include "core/blocks/naive_engine.h"

#include "core/blocks/exact/exact_engine.h"
#include "core/blocks/floating_engine.h"
#include "core/blocks/formula.h"
#include "core/blocks/naive_motion.h"
#include "core/model/limits.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace carom::blocks {
namespace {

constexpr std::uint64_t stepLimit = limits::steps;

/// With no forces, an integrator's update of the velocities does nothing. So all that the choice
/// changes is on which side of the move "between" falls.
bool looksBeforeMoving(const NaiveSettings& naive) {
    return naive.collide == NaiveSettings::Collide::Before ||
           (naive.collide == NaiveSettings::Collide::Between &&
            naive.integrator == NaiveSettings::Integrator::SemiImplicitEuler);
}

/// More bounces than this in one step, several times the true count, are a loop that never ends.
std::uint64_t mostBouncesInStep(const CollisionSequence& sequence) {
    constexpr double spare = 10'000;
    const double count =
        sequence.endless ? static_cast<double>(sequence.collapseHorizon()) : roughCount(sequence);
    return static_cast<std::uint64_t>(std::min(4 * count + spare, double{stepLimit}));
}

/// The step at which a run with no time to stop at is well past its true end.
std::uint64_t overdueStep(const Setup& setup, const Settings& settings,
                          const CollisionSequence& sequence, const Rational& stepLength) {
    constexpr int timesTrueEnd = 100;
    constexpr int spareSteps = 1000;
    if (sequence.endless && !sequence.collapseTime)
        return stepLimit;
    const std::unique_ptr<Engine> exact = makeExactEngine(setup, settings);
    exact->advance(Goal::end(), {});
    return toUint64(Integer(timesTrueEnd * exact->place().time / stepLength) + spareSteps);
}

/// A step is one instant: its move and all its bounces bear the time of its end.
template <class Real>
class NaiveEngine final : public FloatingEngine {
public:
    NaiveEngine(const Setup& setup, const Settings& settings, const CollisionSequence& sequence)
        : FloatingEngine(setup, static_cast<Real>(setup.small.velocity.value()),
                         static_cast<Real>(setup.big.velocity.value())),
          stepLength_(settings.naive.dt.exact() / settings.naive.substeps.exact()),
          motion_(setup, settings, stepLength_), looksFirst_(looksBeforeMoving(settings.naive)),
          mostBounces_(mostBouncesInStep(sequence)),
          overdueStep_(overdueStep(setup, settings, sequence, stepLength_)),
          pairLoss_(motion_.swaps ? 0 : nearestDouble(sequence.lossFactor(CollisionKind::Pair))),
          wallLoss_(nearestDouble(sequence.lossFactor(CollisionKind::Wall))) {
        noteSeparation();
    }

    [[nodiscard]] std::unique_ptr<Engine> clone() const override {
        return std::make_unique<NaiveEngine>(*this);
    }
    [[nodiscard]] std::size_t bytes() const override { return sizeof *this; }
    [[nodiscard]] Place place() const override {
        return {toInteger(collisions_), coastedTo_.value_or(stepTime())};
    }

    Stop advance(const Goal& goal, const Slice& slice) override {
        constexpr std::uint64_t unbounded = std::numeric_limits<std::uint64_t>::max();
        if (goal.time)
            checkTime(*goal.time);
        const std::uint64_t last = goal.collisions ? toUint64(*goal.collisions) : unbounded;
        const std::uint64_t lastStep =
            goal.time ? toUint64(Integer(*goal.time / stepLength_)) : overdueStep_;

        for (std::int64_t work = std::max<std::int64_t>(slice.work, 1);;) {
            if (collisions_ >= last && (!goal.time || pending_))
                return Stop::Collision;
            if (hasFailed() || (outcome_ == Outcome::Separated && !goal.time))
                return Stop::Ended;
            if (!pending_ && steps_ >= lastStep && goal.time) {
                coastedTo_ = *goal.time;
                return Stop::Time;
            }
            if (work <= 0)
                return Stop::Budget;

            if (pending_) {
                bounce(slice.rows);
                work -= slice.rows != nullptr ? rowWork : 1;
            } else if (steps_ >= stepLimit) {
                stall(say("The run reached the limit of 10^9 steps. Choose a longer step."));
            } else if (steps_ >= lastStep) {
                stall(say("The blocks are still not clear of each other, long after the true last "
                          "collision."));
            } else {
                const std::uint64_t from = steps_;
                stepUpTo(std::min({lastStep, stepLimit, from + static_cast<std::uint64_t>(work)}));
                work -= static_cast<std::int64_t>(steps_ - from);
            }
        }
    }

private:
    [[nodiscard]] Rational stepTime() const { return toInteger(steps_) * stepLength_; }
    [[nodiscard]] bool hasFailed() const {
        return outcome_ == Outcome::Stalled || outcome_ == Outcome::Escaped;
    }

    void stall(const Text& why) {
        outcome_ = Outcome::Stalled;
        explanation_ = why;
        pending_.reset();
    }

    static bool isInRange(const NaiveMotion<Real>& motion) {
        // The margin is for the sums that a frame makes of them.
        return std::abs(motion.xSmall) + std::abs(motion.xBig) <
               std::numeric_limits<Real>::max() / 8;
    }

    /// Takes the new state unless it has overflowed.
    bool accept(const NaiveMotion<Real>& next) {
        if (isInRange(next))
            motion_ = next;
        else
            stall(say("A position overflowed this precision. Choose a shorter step."));
        return !hasFailed();
    }

    /// Whole steps up to that one, or into the first whose look finds something.
    void stepUpTo(std::uint64_t lastStep) {
        coastedTo_.reset();
        const bool looking = outcome_ != Outcome::Separated;
        NaiveMotion<Real> motion = motion_;
        std::optional<CollisionKind> hit;
        bool stuck = false;
        std::uint64_t steps = steps_;
        while (steps < lastStep && !hit && !stuck && isInRange(motion)) {
            ++steps;
            if (looking && looksFirst_)
                hit = motion.firstHit();
            if (hit)
                break;
            const Real xSmall = motion.xSmall;
            const Real xBig = motion.xBig;
            motion.move();
            if (looking && !looksFirst_)
                hit = motion.firstHit();
            stuck = looking && !hit && motion.xSmall == xSmall && motion.xBig == xBig;
        }
        if (!accept(motion))
            return;
        steps_ = steps;
        pending_ = hit;
        bouncesInStep_ = 0;
        if (stuck)
            stall(
                say("A step now moves the blocks by less than their positions' last digit, so they "
                    "stay where they are."));
    }

    void bounce(CollisionRows* rows) {
        const CollisionKind kind = *pending_;
        const double uSmall = motion_.vSmall;
        const double uBig = motion_.vBig;
        NaiveMotion<Real> next = motion_;
        next.bounce(kind);
        if (!accept(next))
            return;
        ++collisions_;
        energyLost_ += kind == CollisionKind::Pair ? pairLoss_ * (uSmall - uBig) * (uSmall - uBig)
                                                   : wallLoss_ * uSmall * uSmall;
        peakEnergy_ = std::max(peakEnergy_, kineticEnergy(motion_.vSmall, motion_.vBig));
        if (rows != nullptr)
            rows->emplace_back(row(kind, uSmall, uBig, look()));

        pending_ = motion_.hitAfter(kind);
        if (!pending_)
            finishStep();
        else if (++bouncesInStep_ >= mostBounces_)
            stall(
                say("The loop that repeats until nothing bounces never ends: within one step, the "
                    "blocks bounce again and again."));
    }

    void finishStep() {
        if (motion_.hasEscaped()) {
            outcome_ = Outcome::Escaped;
            explanation_ =
                say("A block passed right through the other or the wall, because the steps "
                    "could not keep up with the collisions.");
            return;
        }
        if (looksFirst_) {
            NaiveMotion<Real> next = motion_;
            next.move();
            if (!accept(next))
                return;
        }
        noteSeparation();
    }

    /// Parting blocks that the next look lets be are let be by every look.
    void noteSeparation() {
        NaiveMotion<Real> atNextLook = motion_;
        if (!looksFirst_)
            atNextLook.move();
        if (motion_.isParting() && !atNextLook.firstHit())
            outcome_ = Outcome::Separated;
    }

    [[nodiscard]] Look look() const override {
        const Rational stepped = stepTime();
        const Rational time = coastedTo_.value_or(stepped);
        Look now{.time = nearestDouble(time),
                 .collisions = collisions_,
                 .xSmall = motion_.xSmall,
                 .gap = double{motion_.xBig} - setup().small.width.value() - motion_.xSmall,
                 .vSmall = motion_.vSmall,
                 .vBig = motion_.vBig,
                 .energyLost = energyLost_,
                 .peakEnergy = peakEnergy_};
        // Between two steps the blocks are shown on their way, through whatever is there.
        const double flight = nearestDouble(time - stepped);
        if (std::isfinite(8 * flight * (std::abs(now.vSmall) + std::abs(now.vBig)))) {
            now.xSmall += now.vSmall * flight;
            now.gap += (now.vBig - now.vSmall) * flight;
        }
        return now;
    }

    void describe(Report& report, State& /*state*/) const override {
        report.engine = "naive";
        report.outcome = outcome_;
        report.explanation = explanation_;
        report.steps = steps_;
        report.steppedTime = report.time.value();
    }

    Rational stepLength_; ///< s
    NaiveMotion<Real> motion_;
    bool looksFirst_;
    std::uint64_t mostBounces_, overdueStep_;
    double pairLoss_, wallLoss_; ///< J lost for each m²/s² of squared approach speed

    std::uint64_t steps_ = 0; ///< begun
    std::uint64_t collisions_ = 0, bouncesInStep_ = 0;
    std::optional<CollisionKind> pending_; ///< the next bounce of an unfinished step
    std::optional<Rational> coastedTo_;    ///< s; none at the last step's own time
    double energyLost_ = 0, peakEnergy_ = 0;
    Outcome outcome_ = Outcome::Time;
    Text explanation_;
};

} // namespace

std::unique_ptr<Engine> makeNaiveEngine(const Setup& setup, const Settings& settings) {
    const CollisionSequence sequence(setup, settings.restitution);
    if (settings.precision == Precision::Float)
        return std::make_unique<NaiveEngine<float>>(setup, settings, sequence);
    return std::make_unique<NaiveEngine<double>>(setup, settings, sequence);
}

} // namespace carom::blocks
