#include "core/blocks/exact/exact_engine.h"

#include "core/blocks/collapse.h"
#include "core/blocks/exact/reporter.h"

#include <algorithm>

namespace carom::blocks {
namespace {

class ExactEngine final : public Engine, public RandomAccess {
public:
    ExactEngine(const Setup& setup, const Settings& settings)
        : reporter_(std::make_shared<const Reporter>(setup, settings)),
          now_(reporter_->inFlight({0, 0}, {})) {}

    [[nodiscard]] std::unique_ptr<Engine> clone() const override {
        return std::make_unique<ExactEngine>(*this);
    }
    [[nodiscard]] std::size_t bytes() const override {
        const Place& here = now_.frame.place;
        return sizeof *this + now_.readings.size() * sizeof(double) +
               static_cast<std::size_t>(lengthOf(here.collisions) + lengthOf(here.time)) / 4;
    }
    [[nodiscard]] Place place() const override { return now_.frame.place; }
    [[nodiscard]] Frame frame() const override { return now_.frame; }
    [[nodiscard]] std::vector<Channel> channels() const override { return reporter_->channels(); }
    [[nodiscard]] Readings readings(BallId /*followed*/) const override { return now_.readings; }

    RandomAccess* randomAccess() override { return this; }
    std::optional<Integer> totalCollisions(const Monitor& monitor) override {
        if (sequence().endless)
            return std::nullopt;
        return count(std::nullopt, std::nullopt, monitor);
    }
    std::pair<Readings, Readings> readingsAround(const Integer& n) override {
        return reporter_->readingsAround(n);
    }

    Stop advance(const Goal& goal, const Slice& slice) override {
        checkHasEnd(sequence(), goal);
        // Nothing changes until all is computed, so that cancelling leaves the engine where it was.
        Move move = plan(goal, slice);
        if (slice.rows != nullptr) {
            const Monitor quiet = slice.monitor.cancelOnly();
            const Integer last = move.to.frame.place.collisions;
            const Integer reached =
                reporter_->appendRows(*slice.rows, done(), last, slice.work, quiet);
            if (reached < last)
                move = {Stop::Budget, reporter_->afterCollision(reached, quiet)};
        }
        now_ = std::move(move.to);
        return move.stop;
    }

private:
    struct Move {
        Stop stop;
        Snapshot to;
    };

    [[nodiscard]] const CollisionSequence& sequence() const { return reporter_->sequence(); }
    [[nodiscard]] const Integer& done() const { return now_.frame.place.collisions; }
    [[nodiscard]] bool hasCollapsed() const {
        return now_.frame.report.outcome == Outcome::Collapsed;
    }

    /// The collisions by that time, or ever, but at most `cap`.
    [[nodiscard]] Integer count(const std::optional<Rational>& time,
                                const std::optional<Integer>& cap, const Monitor& monitor) const {
        if (!sequence().first || (time && *time < sequence().firstTime))
            return 0;
        const Solution& solution = reporter_->solution();
        if (!time)
            return solution.count(cap, monitor);
        return solution.countBy(*time, *time >= now_.frame.place.time ? done() : Integer(0), cap,
                                monitor);
    }

    /// The last collision whose row the slice could pay for; none if no rows are wanted.
    [[nodiscard]] std::optional<Integer> lastAffordable(const Slice& slice) const {
        if (slice.rows == nullptr)
            return std::nullopt;
        const std::int64_t rows = std::max<std::int64_t>(slice.work / Reporter::leastRowWork, 1);
        return done() + toInteger(static_cast<std::uint64_t>(rows));
    }

    [[nodiscard]] Move plan(const Goal& goal, const Slice& slice) const {
        const Monitor quiet = slice.monitor.cancelOnly();
        const std::optional<Integer> affordable = lastAffordable(slice);
        if (collapses(goal, slice)) {
            const Integer count =
                goal.collisions.value_or(std::max(done(), toInteger(sequence().collapseHorizon())));
            if (affordable && *affordable < count)
                return {Stop::Budget, reporter_->afterCollision(*affordable, quiet)};
            if (hasCollapsed() && !goal.time)
                return {Stop::Ended, now_};
            return {Stop::Ended,
                    reporter_->collapsed({count, goal.time.value_or(*sequence().collapseTime)})};
        }

        // One more than is allowed shows whether a collision stands in the way.
        std::optional<Integer> cap = goal.collisions;
        if (affordable && (!cap || *affordable < *cap))
            cap = affordable;
        const Integer found =
            count(goal.time, cap ? std::optional<Integer>(*cap + 1) : std::nullopt, slice.monitor);
        const bool blocked = cap && found > *cap;
        const Integer& reached = blocked ? *cap : found;
        if (blocked && cap != goal.collisions)
            return {Stop::Budget, reporter_->afterCollision(reached, quiet)};
        if (!goal.time)
            return {reached == goal.collisions ? Stop::Collision : Stop::Ended,
                    reached == done() ? now_ : reporter_->afterCollision(reached, quiet)};

        const Stop stop = blocked ? Stop::Collision : Stop::Time;
        if (reporter_->namesCollision(*goal.time, reached, quiet))
            return {stop, reporter_->afterCollision(reached, quiet)};
        return {stop, blocked ? reporter_->beforeCollision(found, *goal.time, quiet)
                              : reporter_->inFlight({reached, *goal.time}, quiet)};
    }

    /// A collision that shares the collapse's instant has a place that looks like the collapse's.
    /// Only the horizon's is taken for it.
    [[nodiscard]] bool collapses(const Goal& goal, const Slice& slice) const {
        return leadsToCollapse(sequence(), goal, slice) &&
               (!goal.collisions || *goal.collisions == toInteger(sequence().collapseHorizon()) ||
                !reporter_->namesCollision(*goal.time, *goal.collisions,
                                           slice.monitor.cancelOnly()));
    }

    std::shared_ptr<const Reporter> reporter_;
    Snapshot now_;
};

} // namespace

std::unique_ptr<Engine> makeExactEngine(const Setup& setup, const Settings& settings) {
    return std::make_unique<ExactEngine>(setup, settings);
}

} // namespace carom::blocks
