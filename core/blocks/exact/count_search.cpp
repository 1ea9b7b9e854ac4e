#include "core/blocks/exact/count_search.h"

#include "core/blocks/exact/refine.h"

#include <algorithm>

namespace carom::blocks {
namespace {

/// A monitor for work that makes up that part of the whole.
Monitor partOf(const Monitor& whole, double from, double to) {
    if (!whole.progress)
        return whole;
    return {whole.cancel,
            [&whole, from, to](double done) { whole.report(from + (to - from) * done); }};
}

} // namespace

bool CountSearch::passes(const Integer& n, const Monitor& monitor) const {
    const Stage stage(n - 1);
    const Track& track = orbit_.at(stage).before(sequence_.kind(stage.extra != 1));
    const int sign = refine(resultBits, n, orbit_.length(), [&](Bits precision) {
        return powers_.power(stage.cycles, precision, monitor).of(track).sign();
    });
    return sign < 0 || (sign == 0 && test_ == Test::Reached);
}

bool CountSearch::opens(const Integer& cycle, const Monitor& monitor) const {
    return passes(2 * cycle + 1, monitor);
}

// A collision between two that pass passes too, so the search is over each cycle's first.
Integer CountSearch::count(const std::optional<Integer>& cap, const Monitor& monitor) const {
    const Integer odd =
        2 * lastOpenCycle(cap ? std::optional<Integer>((*cap - 1) >> 1) : std::nullopt, monitor) +
        1;
    return odd == cap || !passes(odd + 1, monitor.cancelOnly()) ? odd : Integer(odd + 1);
}

// Where the cycle rotates, the test passes for at most half a turn, then fails for half a turn, and
// so on. Probes that begin within half a turn and at most double cannot leap the failing half.
// Where it does not rotate, the test changes only once.
Integer CountSearch::lastOpenCycle(const std::optional<Integer>& cap,
                                   const Monitor& monitor) const {
    const Monitor quiet = monitor.cancelOnly();
    Bracket bracket{0, powers_.stride()};
    for (;; bracket = {bracket.closed, 2 * bracket.closed}) {
        if (cap && *cap < bracket.closed)
            bracket.closed = *cap;
        if (!opens(bracket.closed, quiet))
            break;
        if (bracket.closed == cap)
            return *cap;
    }
    // With a square of zero the quantity is linear in the cycles, and a guess from afar is right.
    if (powers_.square() != 0 || sequence_.halfTrace <= 0)
        bisect(bracket, powers_.stride(), quiet);

    // A guess proves nothing: the bracket closes in on it by tests alone.
    if (bracket.closed - bracket.open > 1) {
        Integer probe = guess(bracket, monitor);
        for (Integer step = 1; bracket.open <= probe && probe < bracket.closed; step *= 2) {
            const bool open = probe == bracket.open || opens(probe, quiet);
            (open ? bracket.open : bracket.closed) = probe;
            probe += open ? step : Integer(-step);
        }
    }
    bisect(bracket, 1, quiet);
    return bracket.open;
}

void CountSearch::bisect(Bracket& bracket, const Integer& width, const Monitor& monitor) const {
    while (bracket.closed - bracket.open > width) {
        const Integer middle = (bracket.open + bracket.closed) >> 1;
        (opens(middle, monitor) ? bracket.open : bracket.closed) = middle;
    }
}

// Newton's method: the quantity over its change in one cycle tells the cycles left, with an error
// of about square × left³. So each round triples the digits, and needs three times the precision.
Integer CountSearch::guess(const Bracket& bracket, const Monitor& monitor) const {
    constexpr Bits withinOneCycle = -2;
    const Track& value = orbit_.at(Stage(0)).before(*sequence_.first);
    const Track change{value.turned, value.plain * powers_.square()};
    const Bits squareSize = Interval(powers_.square(), resultBits).size();
    const Bits full = precisionFor(resultBits + lengthOf(bracket.closed));

    Integer cycle = bracket.open;
    Bits reached = 0;
    for (Bits precision = precisionFor(resultBits);;) {
        const auto share = [&](Bits bits) {
            return static_cast<double>(std::min(bits, full)) / static_cast<double>(full);
        };
        const Power power =
            powers_.power(cycle, precision, partOf(monitor, share(reached), share(precision)));
        reached = precision;
        const Interval left = -power.of(value) / power.of(change);
        const Bits errorSize = squareSize + 3 * left.size();
        if (!left.knownTo(4) && left.radiusSize() > withinOneCycle) {
            precision *= 2;
            continue;
        }
        const Rational next = cycle + left.midpoint();
        const Integer previous = std::exchange(
            cycle, std::clamp<Integer>(Integer(next), bracket.open, bracket.closed - 1));
        const Bits offBy = std::max(errorSize, left.radiusSize());
        if (offBy <= withinOneCycle || cycle == previous)
            return cycle;
        // The last round has the precision of the tests that follow, and so shares their power. The
        // one before it needs only a third of that.
        const Bits nextErrorSize = std::max<Bits>(squareSize + 3 * offBy, 0);
        const Bits wanted =
            precisionFor(resultBits + lengthOf(Integer(2 * cycle + 1)) - nextErrorSize);
        const Bits third = precisionFor(resultBits + full / 3);
        precision = std::max(
            precision, nextErrorSize > 0 && precision < third ? std::min(wanted, third) : wanted);
    }
}

} // namespace carom::blocks
