#include "core/blocks/event_engine.h"

#include "core/blocks/collapse.h"
#include "core/blocks/event_motion.h"
#include "core/blocks/floating_engine.h"
#include "core/blocks/formula.h"
#include "core/blocks/scaled_number.h"
#include "core/model/limits.h"

#include <limits>
#include <tuple>

namespace carom::blocks {
namespace {

/// Collisions between looks for a stall. Even, so that like is compared with like.
constexpr std::uint64_t reviewPeriod = 4096;

/// More collisions than this show that rounding has made a run endless that is not.
std::uint64_t mostCollisions(const CollisionSequence& sequence) {
    return static_cast<std::uint64_t>(std::min(4 * roughCount(sequence) + reviewPeriod,
                                               double{limits::blockEventCollisions + 1}));
}

template <class Real>
class EventEngine final : public FloatingEngine {
public:
    EventEngine(const Setup& setup, const CollisionSequence& sequence)
        : EventEngine(setup, sequence, EventMotion<Real>(sequence)) {}

    [[nodiscard]] std::unique_ptr<Engine> clone() const override {
        return std::make_unique<EventEngine>(*this);
    }
    [[nodiscard]] std::size_t bytes() const override { return sizeof *this; }
    [[nodiscard]] Place place() const override {
        return {toInteger(motion_.collisions), coastedTo_.value_or(Rational(motion_.time()))};
    }

    Stop advance(const Goal& goal, const Slice& slice) override {
        checkHasEnd(*sequence_, goal);
        if (goal.time)
            checkTime(*goal.time);
        const double limit =
            goal.time ? nearestDouble(*goal.time) : std::numeric_limits<double>::max();
        const bool collapses = leadsToCollapse(*sequence_, goal, slice);
        std::uint64_t last = collapses ? sequence_->collapseHorizon() : noBound;
        if (goal.collisions)
            last = toUint64(*goal.collisions);
        if (collapsed_ && (!goal.collisions || last <= motion_.collisions))
            return collapse(goal);

        const std::int64_t affordable = slice.rows != nullptr ? slice.work / rowWork : slice.work;
        const std::uint64_t pause =
            motion_.collisions + static_cast<std::uint64_t>(std::max<std::int64_t>(affordable, 1));
        // Rounding may put a collapse's collisions a little after its true time.
        const double latest = collapses ? std::numeric_limits<double>::max() : limit;
        while (stall_.empty() && motion_.collisions < last && isDue(motion_, latest)) {
            if (motion_.collisions >= pause)
                return Stop::Budget;
            const std::uint64_t review = (motion_.collisions / reviewPeriod + 1) * reviewPeriod;
            collideUpTo(std::min({last, pause, review}), latest, slice.rows);
            if (motion_.collisions == review && !reviewProgress() && !goal.collisions)
                return collapse(goal);
        }
        if (collapses && !motion_.separated && motion_.collisions >= last)
            return collapse(goal);
        return finish(goal, limit, motion_.collisions >= last);
    }

private:
    static constexpr std::uint64_t noBound = std::numeric_limits<std::uint64_t>::max();

    EventEngine(const Setup& setup, const CollisionSequence& sequence,
                const EventMotion<Real>& start)
        : FloatingEngine(setup, start.vSmall, start.vBig),
          sequence_(std::make_shared<const CollisionSequence>(sequence)), motion_(start),
          reviewed_(start), mostCollisions_(mostCollisions(sequence)),
          pairLoss_(nearestDouble(sequence.lossFactor(CollisionKind::Pair))),
          wallLoss_(nearestDouble(sequence.lossFactor(CollisionKind::Wall))) {}

    static bool isDue(const EventMotion<Real>& motion, double limit) {
        return !motion.separated && motion.nextTime() <= limit &&
               motion.room <= std::numeric_limits<Real>::max();
    }

    /// The inner loop. It takes at least the collision that is due.
    void takeCollisions(std::uint64_t last, double limit) {
        do {
            if (motion_.needsRescaling())
                motion_.rescale();
            EventMotion<Real> motion =
                motion_; // a copy whose address is never taken stays in registers
            do
                motion.collide();
            while (motion.collisions < last && isDue(motion, limit) && !motion.needsRescaling());
            motion_ = motion;
        } while (motion_.collisions < last && isDue(motion_, limit));
    }

    void collideUpTo(std::uint64_t last, double limit, CollisionRows* rows) {
        coastedTo_.reset();
        collapsed_ = false;
        if (rows == nullptr) {
            takeCollisions(last, limit);
            return;
        }
        while (motion_.collisions < last && isDue(motion_, limit)) {
            const CollisionKind kind = motion_.next;
            const double uSmall = motion_.speed(motion_.vSmall);
            const double uBig = motion_.speed(motion_.vBig);
            takeCollisions(motion_.collisions + 1, limit);
            rows->emplace_back(row(kind, uSmall, uBig, lookAtCollision()));
        }
    }

    /// Notes a stall. False if a collapse is so near that the clock has stopped.
    bool reviewProgress() {
        const auto speeds = [](const EventMotion<Real>& motion) {
            return std::tuple(motion.vSmall, motion.vBig, motion.speedExponent);
        };
        const bool clockRuns = motion_.time() != reviewed_.time() || !sequence_->collapseTime ||
                               motion_.collisions < sequence_->collapseHorizon();
        if (!motion_.separated && !sequence_->collapseTime && speeds(motion_) == speeds(reviewed_))
            stall_ = say("A collision now changes the velocities by less than their last digit, so "
                         "the same two would repeat for ever. The exact engine has no such limit.");
        else if (!motion_.separated && motion_.collisions >= mostCollisions_)
            stall_ = say("The collisions went on far past their true number, or past the limit of "
                         "10^11. The exact engine has no such limit.");
        motion_.carryTime();
        reviewed_ = motion_;
        return clockRuns;
    }

    Stop collapse(const Goal& goal) {
        if (goal.time || !collapsed_)
            coastedTo_ = goal.time.value_or(*sequence_->collapseTime);
        collapsed_ = true;
        return Stop::Ended;
    }

    /// Coasts, once the goal allows no more collisions.
    Stop finish(const Goal& goal, double limit, bool countReached) {
        if (!motion_.separated && stall_.empty() &&
            !isDue(motion_, std::numeric_limits<double>::max()))
            stall_ =
                say("The next collision is further off than this precision can count. The exact "
                    "engine has no such limit.");
        if (!goal.time)
            return countReached ? Stop::Collision : Stop::Ended;
        if (!stall_.empty())
            return Stop::Ended;
        const bool blocked = isDue(motion_, limit);
        coastedTo_ = blocked ? std::min(*goal.time, Rational(motion_.nextTime())) : *goal.time;
        return blocked ? Stop::Collision : Stop::Time;
    }

    [[nodiscard]] Look lookAtCollision() const {
        return {.time = motion_.time(),
                .collisions = motion_.collisions,
                .xSmall = motion_.length(motion_.xSmall),
                .gap = motion_.length(motion_.gap),
                .vSmall = motion_.speed(motion_.vSmall),
                .vBig = motion_.speed(motion_.vBig),
                .energyLost = pairLoss_ * motion_.pairSquares + wallLoss_ * motion_.wallSquares};
    }

    [[nodiscard]] Look look() const override {
        Look now = lookAtCollision();
        if (!coastedTo_)
            return now;
        const double time = nearestDouble(*coastedTo_);
        if (collapsed_) // the collisions that remain take all that is left
            return {.time = time,
                    .collisions = now.collisions,
                    .energyLost = now.energyLost + kineticEnergy(now.vSmall, now.vBig)};
        if (time > now.time && isDue(motion_, time)) {
            const bool pair = motion_.next == CollisionKind::Pair;
            now.xSmall = pair ? motion_.length(motion_.room) : 0;
            now.gap = pair ? 0 : motion_.length(motion_.room);
        } else if (time > now.time) {
            const double flight = (time - motion_.earlier) - motion_.recent;
            now.xSmall += now.vSmall * flight;
            now.xSmall = motion_.wall ? std::max(now.xSmall, 0.0) : now.xSmall;
            now.gap = std::max(now.gap + (now.vBig - now.vSmall) * flight, 0.0);
        }
        now.time = time;
        return now;
    }

    void describe(Report& report, State& state) const override {
        report.engine = "event";
        if (collapsed_) {
            report.outcome = Outcome::Collapsed;
            report.explanation = collapseExplanation(*sequence_);
            report.collisions.reset();
            return;
        }
        state.small.velocity = scaledNumber(motion_.vSmall, motion_.speedExponent);
        state.big.velocity = scaledNumber(motion_.vBig, motion_.speedExponent);
        report.explanation = stall_;
        if (!stall_.empty())
            report.outcome = Outcome::Stalled;
        else if (motion_.separated)
            report.outcome = Outcome::Separated;
    }

    std::shared_ptr<const CollisionSequence> sequence_;
    EventMotion<Real> motion_;
    EventMotion<Real> reviewed_; ///< as it was at the last review
    std::uint64_t mostCollisions_;
    double pairLoss_, wallLoss_;        ///< J lost for each m²/s² of squared approach speed
    std::optional<Rational> coastedTo_; ///< s; none at the last collision's own time
    bool collapsed_ = false;
    Text stall_; ///< why, if it has stalled
};

} // namespace

std::unique_ptr<Engine> makeEventEngine(const Setup& setup, const Settings& settings) {
    const CollisionSequence sequence(setup, settings.restitution);
    if (settings.precision == Precision::Float)
        return std::make_unique<EventEngine<float>>(setup, sequence);
    return std::make_unique<EventEngine<double>>(setup, sequence);
}

} // namespace carom::blocks
