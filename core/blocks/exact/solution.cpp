#include "core/blocks/exact/solution.h"

#include "core/blocks/exact/refine.h"

#include <algorithm>

namespace carom::blocks {
namespace {

constexpr int lastBeforePinch = 3;

bool allKnown(const Quantities<Interval>& values, Bits bits) {
    return values.small.knownTo(bits) && values.big.knownTo(bits) && values.gap.knownTo(bits) &&
           values.momentum.knownTo(bits);
}

Integer capped(const Integer& count, const std::optional<Integer>& cap) {
    return cap ? std::min(count, *cap) : count;
}

} // namespace

Solution::Solution(const CollisionSequence& sequence)
    : sequence_(sequence), powers_(sequence), positions_(Orbit::ofPositions(sequence, powers_)),
      velocities_(Orbit::ofVelocities(sequence, powers_)),
      pinched_(sequence.moment == 0 || sequence.determinant == 0) {
    if (!sequence.wall)
        total_ = 1;
}

std::optional<Integer> Solution::knownTotal() const {
    const std::scoped_lock lock(mutex_);
    return total_;
}

Integer Solution::count(const std::optional<Integer>& cap, const Monitor& monitor) const {
    if (sequence_.endless || cap == 0)
        return cap.value();
    if (const std::optional<Integer> total = knownTotal())
        return capped(*total, cap);
    Integer found = CountSearch(sequence_, powers_, velocities_, CountSearch::Test::Closing)
                        .count(cap, monitor);
    if (found != cap) {
        const std::scoped_lock lock(mutex_);
        total_ = found;
    }
    return found;
}

Integer Solution::countBy(const Rational& time, const Integer& known,
                          const std::optional<Integer>& cap, const Monitor& monitor) const {
    if (time < sequence_.firstTime || cap == 0)
        return 0;
    if (!sequence_.wall || sequence_.collapsedBy(time))
        return count(cap, monitor);
    const Monitor quiet = monitor.cancelOnly();
    const Orbit orbit = positions_.movedBy(velocities_, time);
    const CountSearch search(sequence_, powers_, orbit, CountSearch::Test::Reached);
    if (pinched_) {
        // Blocks that rest in contact have "reached" a collision that never comes.
        const Integer opening = count(lastBeforePinch, quiet);
        for (Integer n = 2; n <= opening; ++n) {
            if (!search.passes(n, quiet))
                return capped(n - 1, cap);
        }
        return count(cap, monitor);
    }
    if (!search.passes(known + 1, quiet))
        return capped(known, cap);
    if (const std::optional<Integer> total = knownTotal(); total && search.passes(*total, quiet))
        return capped(*total, cap);

    Integer found = search.count(cap, monitor);
    const CountSearch closing(sequence_, powers_, velocities_, CountSearch::Test::Closing);
    if (!sequence_.endless && !closing.passes(found + 1, quiet)) {
        const std::scoped_lock lock(mutex_);
        total_ = found;
    }
    return found;
}

Quantities<Interval> Solution::image(const Orbit& orbit, const Stage& stage, const Power& power,
                                     Bits precision) const {
    const Quantities<Track>& tracks = orbit.at(stage);
    const Interval scale = powers_.scale(stage.cycles, precision);
    return {scale * power.of(tracks.small), scale * power.of(tracks.big),
            scale * power.of(tracks.gap), scale * power.of(tracks.momentum)};
}

Impact Solution::impact(const Integer& n, Bits bits, const Monitor& monitor) const {
    const Stage from(n - 1);
    const Stage to(n);
    const bool odd = to.extra == 1;
    const CollisionKind kind = sequence_.kind(odd);
    const bool pair = kind == CollisionKind::Pair;
    const Bits length = positions_.length() + velocities_.length();
    return refine(bits, n, length, [&](Bits precision) -> std::optional<Impact> {
        const Power power = powers_.power(from.cycles, precision, monitor);
        Impact impact{kind, {}, image(velocities_, from, power, precision)};
        if (!allKnown(impact.velocityBefore, bits))
            return std::nullopt;
        Instant& after = impact.after;
        after.velocity =
            image(velocities_, to,
                  from.cycles == to.cycles ? power : powers_.power(to.cycles, precision, monitor),
                  precision);
        after.time = -power.of(positions_.at(from).before(kind)) /
                     power.of(velocities_.at(from).before(kind));
        if (n == 1) { // with no wall, this may be left of zero
            after.big = {sequence_.unfolded(sequence_.firstTime).big, precision};
        } else {
            // From the moment, because A (q₀ + v₀ t) would cancel to nothing in a collapse.
            Interval moment =
                Interval(sequence_.moment, precision) * powers_.determinant(to.cycles, precision);
            if (!odd)
                moment = moment * Interval(sequence_.restitution(*sequence_.first), precision);
            after.big = -moment / impact.velocityBefore.before(kind);
        }
        (pair ? after.small : after.gap) = after.big;
        if (allKnown(after.velocity, bits) && after.time.knownTo(bits) && after.big.knownTo(bits))
            return impact;
        return std::nullopt;
    });
}

std::optional<Rational> Solution::exactTime(const Integer& n) const {
    constexpr Bits shortLength = 2048;
    if (n == 1)
        return sequence_.firstTime;
    const Stage from(pinched_ && n > lastBeforePinch ? Integer(lastBeforePinch - 1)
                                                     : Integer(n - 1));
    if (!powers_.isExact(from.cycles, shortLength))
        return std::nullopt;
    const Power power = powers_.exactPower(from.cycles, shortLength);
    const CollisionKind kind = sequence_.kind(from.extra != 1);
    return -power.exactly(positions_.at(from).before(kind)) /
           power.exactly(velocities_.at(from).before(kind));
}

Instant Solution::flight(const Integer& collisions, const Rational& time, Bits bits,
                         const Monitor& monitor) const {
    const Stage stage(collisions);
    const Orbit orbit = positions_.movedBy(velocities_, time);
    return refine(bits, collisions, orbit.length(), [&](Bits precision) -> std::optional<Instant> {
        const Power power = powers_.power(stage.cycles, precision, monitor);
        const Quantities<Interval> position = image(orbit, stage, power, precision);
        if (!allKnown(position, bits))
            return std::nullopt;
        const Quantities<Interval> velocity = image(velocities_, stage, power, precision);
        if (!allKnown(velocity, bits))
            return std::nullopt;
        return Instant{{time, precision}, position.small, position.big, position.gap, velocity};
    });
}

} // namespace carom::blocks
