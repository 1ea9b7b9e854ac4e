#include "core/balls/step/step_engine.h"

#include "core/balls/step/stepper.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace carom::balls {
namespace {

constexpr std::int64_t rowWork = 50;

constexpr std::string_view stepTooSmall =
    "The time step is too small to change the clock at this time. Choose a larger step.dt.";
constexpr std::string_view speedTooLarge =
    "A ball's speed has grown past the range of the engine's numbers.";

} // namespace

/// A Goal in the engine's own numbers.
struct StepEngine::Limits {
    explicit Limits(const Goal& goal)
        : time(goal.time ? nearestDouble(*goal.time) : std::numeric_limits<double>::infinity()),
          collisions(goal.collisions ? toUint64(*goal.collisions)
                                     : std::numeric_limits<std::uint64_t>::max()),
          coasts(goal.time.has_value()) {}

    double time;
    std::uint64_t collisions;
    bool coasts; ///< on from the last collision allowed
};

StepEngine::StepEngine(const World& world, double dt)
    : stepper_(std::make_unique<step::Stepper>(world, dt)), dt_(dt),
      cursor_{.origin = world.time, .time = world.time} {}

StepEngine::StepEngine(const StepEngine& other)
    : BallEngine(other), stepper_(std::make_unique<step::Stepper>(*other.stepper_)), dt_(other.dt_),
      cursor_(other.cursor_) {}

StepEngine::~StepEngine() = default;

std::unique_ptr<Engine> StepEngine::clone() const {
    return std::make_unique<StepEngine>(*this);
}

std::size_t StepEngine::bytes() const {
    return sizeof(StepEngine) + stepper_->bytes();
}

void StepEngine::load(const World& world) {
    stepper_->load(world);
    cursor_ = {.origin = world.time, .time = world.time};
}

double StepEngine::boundary(std::uint64_t steps) const {
    return cursor_.origin + static_cast<double>(steps) * dt_;
}

std::uint64_t StepEngine::collisions() const {
    return stepper_->startCollisions() + cursor_.released;
}

bool StepEngine::atBoundary() const {
    return !stepper_->computed() && cursor_.time == boundary(cursor_.steps);
}

Place StepEngine::place() const {
    return {toInteger(collisions()), Rational(cursor_.time)};
}

World StepEngine::world() const {
    return stepper_->look(cursor_.time, cursor_.released);
}

BallEngine::Status StepEngine::status() const {
    return {"step", cursor_.stall.empty() ? Outcome::Time : Outcome::Stalled,
            std::string(cursor_.stall)};
}

std::optional<Stop> StepEngine::reached(const Limits& limits) const {
    if (!limits.coasts && collisions() >= limits.collisions)
        return Stop::Collision;
    // A sub-step's impacts all come after its start, so none can be waiting at this time.
    if (!stepper_->computed() && cursor_.time >= limits.time)
        return Stop::Time;
    return std::nullopt;
}

/// Moves through the computed sub-step. Returns nothing when it gets to the end.
std::optional<Stop> StepEngine::release(const Limits& limits, Slice& slice) {
    while (cursor_.released < stepper_->impactCount()) {
        const double next = stepper_->timeOfImpact(cursor_.released);
        if (next > limits.time)
            break;
        cursor_.time = next;
        if (collisions() >= limits.collisions)
            return Stop::Collision;
        if (slice.rows != nullptr)
            slice.rows->emplace_back(stepper_->rowOfImpact(cursor_.released));
        slice.work -= slice.rows != nullptr ? rowWork : 1;
        ++cursor_.released;
        const bool more = cursor_.released < stepper_->impactCount();
        if (!more && next == stepper_->endTime())
            return std::nullopt; // that place is the next sub-step's start
        if (const std::optional<Stop> stop = reached(limits))
            return stop;
        if (more && slice.rows != nullptr && slice.work <= 0)
            return Stop::Budget;
    }
    if (limits.time >= stepper_->endTime())
        return std::nullopt;
    cursor_.time = std::max(cursor_.time, limits.time);
    return Stop::Time;
}

Stop StepEngine::advanceInStep(const Limits& limits, Slice& slice) {
    if (const std::optional<Stop> stop = reached(limits))
        return *stop;
    const step::Crew crew(stepper_->usefulThreads());
    const double end = boundary(cursor_.steps + 1);
    if (!(end > stepper_->startTime()))
        cursor_.stall = stepTooSmall;
    while (cursor_.stall.empty()) {
        if (!stepper_->computed()) {
            const std::optional<std::int64_t> work = stepper_->compute(end);
            if (!work) {
                cursor_.stall = speedTooLarge;
                break;
            }
            slice.work -= *work;
        }
        if (const std::optional<Stop> stop = release(limits, slice))
            return *stop;

        cursor_.time = stepper_->endTime();
        cursor_.released = 0;
        cursor_.freeSoFar &= stepper_->wasFree();
        const bool endsStep = cursor_.time == end;
        stepper_->commit(endsStep);
        if (endsStep) {
            ++cursor_.steps;
            cursor_.freeFlight = std::exchange(cursor_.freeSoFar, true);
        }
        if (const std::optional<Stop> stop = reached(limits))
            return *stop;
        if (endsStep || slice.work <= 0)
            return Stop::Budget;
    }
    return Stop::Ended;
}

Stop StepEngine::advanceOneStep(const Goal& goal, Slice& slice) {
    return advanceInStep(Limits(goal), slice);
}

Stop StepEngine::advance(const Goal& goal, const Slice& slice) {
    const Limits limits(goal);
    Slice left = slice;
    Stop stop = advanceInStep(limits, left);
    while (stop == Stop::Budget && left.work > 0)
        stop = advanceInStep(limits, left);
    return stop;
}

} // namespace carom::balls
