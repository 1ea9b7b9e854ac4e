#pragma once

#include "core/blocks/channels.h"
#include "core/blocks/exact/solution.h"
#include "core/model/collision.h"
#include "core/model/frame.h"

namespace carom::blocks {

/// All that the exact engine shows of one place.
struct Snapshot {
    Frame frame;
    Readings readings;
};

/// Turns a scene's proved intervals into frames, readings and rows. Thread-safe.
class Reporter {
public:
    Reporter(const Setup& setup, const Settings& settings);

    [[nodiscard]] const CollisionSequence& sequence() const { return sequence_; }
    [[nodiscard]] const std::vector<Channel>& channels() const { return channels_; }
    /// Made at first use, so that an engine is made in an instant. The sequence has a collision.
    [[nodiscard]] const Solution& solution() const;

    /// Just after collision n.
    [[nodiscard]] Snapshot afterCollision(const Integer& n, const Monitor& monitor) const;
    /// Just before collision n, which is no later than `latest`.
    [[nodiscard]] Snapshot beforeCollision(const Integer& n, const Rational& latest,
                                           const Monitor& monitor) const;
    /// At a place that the blocks pass through.
    [[nodiscard]] Snapshot inFlight(const Place& place, const Monitor& monitor) const;
    [[nodiscard]] Snapshot collapsed(const Place& place) const;

    /// Whether that time is the one by which a Place names collision n itself.
    [[nodiscard]] bool namesCollision(const Rational& time, const Integer& n,
                                      const Monitor& monitor) const;
    [[nodiscard]] std::pair<Readings, Readings> readingsAround(const Integer& n) const;
    /// Appends the rows after collision `done` and up to `last`, as far as that work pays for, and
    /// returns how far that is. It pays for at least one.
    Integer appendRows(CollisionRows& rows, const Integer& done, const Integer& last,
                       std::int64_t work, const Monitor& monitor) const;

    /// The least work that a row takes.
    static constexpr std::int64_t leastRowWork = 50;

private:
    [[nodiscard]] ExactBlockCollision row(const Integer& n, Impact impact,
                                          const Monitor& monitor) const;
    [[nodiscard]] Snapshot snapshot(const Place& place, const Instant& instant,
                                    const Interval& energyLost) const;
    [[nodiscard]] Readings readings(const Integer& collisions, const Instant& instant,
                                    const Interval& energyLost) const;
    [[nodiscard]] Rational placeTime(const Integer& n, const Impact& impact,
                                     const Monitor& monitor) const;
    [[nodiscard]] Interval energy(const Quantities<Interval>& velocity, Bits precision) const;
    [[nodiscard]] Interval energyLost(const Integer& collisions, const Instant& instant,
                                      const Monitor& monitor) const;
    [[nodiscard]] Interval bigLeftFace(const Instant& instant, Bits precision) const;

    Setup setup_;
    CollisionSequence sequence_;
    Rational smallWidth_, energy_;
    Number energyInitial_;
    std::vector<Channel> channels_;
    std::vector<Interval> channelUnits_; ///< 10^exponent
    Bits finestBits_;                    ///< differences below 2^-this of a value are not resolved

    mutable std::once_flag solved_;
    mutable std::unique_ptr<const Solution> solution_;
};

} // namespace carom::blocks
