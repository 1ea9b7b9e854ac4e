#pragma once

#include "core/model/collision.h"
#include "core/model/frame.h"
#include "core/model/monitor.h"

#include <cstdint>
#include <memory>

namespace carom {

/// Why an advance returned.
enum class Stop {
    Budget,    ///< the slice's work is used up; call again
    Time,      ///< at the goal's time
    Collision, ///< at the goal's count: just after it, or, with a time too, just before the next
    Ended,     ///< no more can happen; the report's outcome says why
};

/// One call's allowance.
struct Slice {
    /// In units of roughly 10 ns of computing: one collision of two blocks. An engine does at least
    /// one indivisible piece of work, and never reads a clock.
    std::int64_t work = 200'000;
    /// When set, each collision is appended, and counts as at least 50 units.
    CollisionRows* rows = nullptr;
    /// For work that cannot be cut into slices. Cancelling leaves the engine where it was.
    Monitor monitor = {};
};

/// What an engine offers when it can jump to any collision.
class RandomAccess {
public:
    virtual ~RandomAccess() = default;
    /// None when the collisions are endless.
    virtual std::optional<Integer> totalCollisions(const Monitor& monitor) = 0;
    /// Readings just before and just after collision `n`, good enough to plot and cheap at any mass
    /// ratio. The engine stays where it is.
    virtual std::pair<Readings, Readings> readingsAround(const Integer& n) = 0;
};

/// One way to compute an experiment. It owns no thread, clock or file.
///
/// The state at a place never depends on the goals, slices or threads that led there, and looking
/// at it never changes what follows.
class Engine {
public:
    virtual ~Engine() = default;

    /// A checkpoint is a copy. Copies may be used on different threads at once.
    [[nodiscard]] virtual std::unique_ptr<Engine> clone() const = 0;
    /// Roughly what a copy holds in memory.
    [[nodiscard]] virtual std::size_t bytes() const = 0;

    /// Moves forward; the goal is not in the past. Separated blocks still coast to a goal's time
    /// (Stop::Time), and without one stay where they are (Stop::Ended), which at first is their
    /// last collision. Balls never end by themselves, so their goal needs a bound that can be
    /// reached.
    virtual Stop advance(const Goal& goal, const Slice& slice) = 0;

    [[nodiscard]] virtual Place place() const = 0;
    [[nodiscard]] virtual Frame frame() const = 0;

    [[nodiscard]] virtual std::vector<Channel> channels() const = 0;
    /// `followed` is the ball whose own position and velocity are read; blocks ignore it.
    [[nodiscard]] virtual Readings readings(BallId followed) const = 0;

    /// Null for engines that take collisions one by one.
    virtual RandomAccess* randomAccess() { return nullptr; }
};

} // namespace carom
