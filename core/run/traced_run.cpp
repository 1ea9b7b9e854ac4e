#include "core/run/traced_run.h"

#include "core/balls/ball_engine.h"
#include "core/balls/census.h"

#include <algorithm>

namespace carom {
namespace {

/// Between samples: it keeps sampling a small share of the physics, up to the longest interval.
constexpr double secondsPerBall = 5e-6;
constexpr double longestForCost = 0.1; // s

/// The collision to sample after `mark`. Small counts are sampled whole. Of large ones, the first
/// and last few thousand fill nearly all of the time, and the rest need only be spread evenly.
Integer markAfter(const Integer& mark, const std::optional<Integer>& total) {
    constexpr long whole = 4096;
    constexpr long spread = 400;
    constexpr long nearEnd = 24; // marks in each e-fold of the distance from an end
    Integer stride = mark / 1024;
    if (total && mark < *total) {
        const Integer left = *total - mark;
        if (*total <= whole)
            stride = 1;
        else if (mark < whole || left <= whole)
            stride = std::min<Integer>(std::min(mark, left) / nearEnd, *total / spread);
        else
            stride = std::min<Integer>(*total / spread, left - whole);
    }
    // Odd, so that the blocks' two kinds of collision take turns.
    return mark + (stride | 1);
}

/// Whether a blocks channel passes through a collision without a jump.
bool isContinuous(const Channel& channel) {
    return channel.key == "time" || channel.key.starts_with("x_") ||
           channel.key.starts_with("wedge_");
}

std::size_t ballsIn(const Run& run) {
    return run.description().bodyCount(run.frame());
}

} // namespace

TracedRun::TracedRun(Script script, std::size_t checkpointBytes, std::optional<BallId> followed)
    : run_(std::move(script), checkpointBytes), trace_(run_.engine().channels()),
      firstMoving_(run_.description().firstMovingBody(run_.frame())),
      followed_(followed.value_or(firstMoving_)), balls_(ballsIn(run_)) {
    record(run_.engine().readings(followed_));
}

Stop TracedRun::advance(const Goal& goal, const Slice& slice) {
    // No jump to a checkpoint beyond the trace's end, which would leave a hole in it.
    if (const Place here = run_.place(); isPast(here, goal) || here < traced_)
        run_.approach(isPast(traced_, goal) || isPast(here, goal) ? goal : Goal::at(traced_));
    RandomAccess* access = run_.randomAccess();
    const Stop stop = access != nullptr ? jump(*access, goal, slice) : explore(goal, slice);
    traced_ = std::max(traced_, run_.place());
    furthest_ = std::max(furthest_, traced_);
    return stop;
}

Stop TracedRun::seek(const Goal& goal, const Monitor& monitor) {
    Stop stop = advance(goal, {.monitor = monitor});
    const Place from = run_.place();
    while (stop == Stop::Budget) {
        monitor.report(run_.progress(from, goal).value_or(0));
        stop = advance(goal, {.monitor = monitor});
    }
    return stop;
}

Trace TracedRun::trace() const {
    return trace_.upTo(run_.engine().readings(followed_));
}

Trace TracedRun::trace(const Frame& present) const {
    return present.census ? trace_.upTo(readingsIn(present)) : trace();
}

void TracedRun::offer(const Frame& present) {
    const auto count = static_cast<double>(balls_);
    if (!present.census || count * secondsPerBall < longestForCost || present.place != traced_)
        return;
    // Early enough that the next frame does not pass the time at which a sample falls due.
    constexpr double dueShare = 0.6;
    const double now = present.balls().time;
    if (now > lastSampleTime_ + dueShare * gridInterval(count, now))
        record(readingsIn(present));
}

Readings TracedRun::readingsIn(const Frame& present) const {
    return readingsOf(present.balls(), present.census->moments, followed_);
}

void TracedRun::follow(std::optional<BallId> chosen) {
    const BallId ball = chosen.value_or(firstMoving_);
    if (ball == followed_)
        return;
    followed_ = ball;
    for (const std::string_view key : {"x", "y", "vx", "vy", "spin", "tension"}) {
        if (const auto channel = trace_.findChannel(key))
            trace_.forget(*channel);
    }
    forgetFuture();
}

void TracedRun::edit(const balls::Edit& edit) {
    run_.edit(edit);
    forgetFuture();
    furthest_ = traced_;
    if (std::holds_alternative<balls::AddFill>(edit) || std::holds_alternative<balls::Erase>(edit))
        balls_ = ballsIn(run_);
    else if (std::holds_alternative<balls::AddBall>(edit))
        ++balls_;
}

void TracedRun::setScript(Script script) {
    const bool sameLog = script.log == run_.script().log;
    run_.setScript(std::move(script));
    if (sameLog)
        return;
    forgetFuture();
    furthest_ = traced_;
    balls_ = ballsIn(run_);
}

/// Advances to the next sample or to the goal, whichever is first.
Stop TracedRun::explore(const Goal& goal, const Slice& slice) {
    nextMark_ = std::max<Integer>(nextMark_, run_.place().collisions + 1);
    const std::optional<Rational> gridTime = nextGridTime(goal);
    const bool marking =
        balls_ <= mostBallsMarked && (!goal.collisions || nextMark_ <= *goal.collisions);
    const Goal leg{gridTime ? gridTime : goal.time,
                   marking ? Integer(nextMark_ - 1) : goal.collisions};

    const Stop stop = run_.advance(leg, slice);
    if (stop == Stop::Collision && marking) {
        const Stop taken = sampleCollision(slice);
        const bool arrived = !goal.time && goal.collisions == run_.place().collisions;
        return taken == Stop::Ended || (taken == Stop::Collision && arrived) ? taken : Stop::Budget;
    }
    if (stop == Stop::Time && gridTime) {
        record(run_.engine().readings(followed_));
        lastSampleTime_ = std::max(lastSampleTime_, nearestDouble(*gridTime));
        return Stop::Budget;
    }
    return stop;
}

/// Takes the marked collision, which is the next one, and samples both sides of it.
Stop TracedRun::sampleCollision(const Slice& slice) {
    Readings before = run_.engine().readings(followed_);
    const Stop stop = run_.advance(Goal::atCollision(nextMark_), slice);
    if (run_.place().collisions < nextMark_)
        return stop;
    const Readings after = run_.engine().readings(followed_);
    // A goal without a time does not coast up to the collision. Blocks keep their velocities on the
    // way, so their state just before it follows from the two readings.
    const bool uniform = run_.description().uniformMotion;
    for (std::size_t i = 0; uniform && i < before.size(); ++i) {
        if (isContinuous(trace_.channels()[i]))
            before[i] = after[i];
    }
    if (before[TimeChannel] == after[TimeChannel])
        record(before);
    record(after);
    nextMark_ = markAfter(nextMark_, run_.expectedCount());
    return stop == Stop::Budget ? Stop::Collision : stop;
}

Stop TracedRun::jump(RandomAccess& access, const Goal& goal, const Slice& slice) {
    const Stop stop = run_.advance(goal, slice);
    const Integer count = run_.place().collisions;
    // The total may take long, so it is asked for only once the marks need it.
    constexpr long countSampledWhole = 400;
    std::optional<Integer> total;
    if (nextMark_ <= count && count > countSampledWhole)
        total = access.totalCollisions(slice.monitor).value_or(2 * count);
    for (; nextMark_ <= count; nextMark_ = markAfter(nextMark_, total)) {
        slice.monitor.check();
        const auto [before, after] = access.readingsAround(nextMark_);
        record(before);
        record(after);
    }
    return stop;
}

double TracedRun::gridInterval(double balls, double until) {
    constexpr double samplesInRun = 600;
    return std::max(until / samplesInRun, std::min(balls * secondsPerBall, longestForCost));
}

/// Between collisions blocks move in straight lines, so only balls need samples in time.
std::optional<Rational> TracedRun::nextGridTime(const Goal& goal) const {
    if (!goal.time || run_.description().uniformMotion)
        return std::nullopt;
    const double interval = gridInterval(static_cast<double>(balls_), nearestDouble(*goal.time));
    const double next = std::max(lastSampleTime_ + interval, nearestDouble(run_.place().time));
    if (!(next > lastSampleTime_) || !std::isfinite(next) || *goal.time < next)
        return std::nullopt;
    return Rational(next);
}

void TracedRun::record(const Readings& readings) {
    trace_.append(readings);
    lastSampleTime_ = readings[TimeChannel];
}

void TracedRun::forgetFuture() {
    const Place here = run_.place();
    if (here < traced_) {
        trace_ = trace();
        nextMark_ = here.collisions + 1;
        lastSampleTime_ = nearestDouble(here.time);
    }
    traced_ = here;
}

} // namespace carom
