#include "core/blocks/exact/reporter.h"

#include "core/blocks/collapse.h"
#include "core/blocks/exact/refine.h"
#include "core/blocks/exact/row_stepper.h"
#include "core/blocks/exact/spacing.h"
#include "core/blocks/state.h"

#include <cmath>

namespace carom::blocks {
namespace {

constexpr Bits framePrecision = precisionFor(resultBits);

/// A time that names a collision is a fraction of 2^this or finer, which no other time is likely
/// to be.
constexpr Bits namingBits = 96;

/// The collisions of a collapse crowd together without limit. They are told apart to 10,000 digits
/// more than the scene's own numbers could call for.
Bits finestBitsOf(const CollisionSequence& sequence) {
    constexpr Bits tenThousandDigits = 33'220;
    Bits length = 0;
    for (const Rational* value : {&sequence.smallMass, &sequence.bigMass, &sequence.bodies,
                                  &sequence.walls, &sequence.position.small, &sequence.position.big,
                                  &sequence.velocity.small, &sequence.velocity.big})
        length += lengthOf(*value);
    return tenThousandDigits + 2 * length;
}

} // namespace

Reporter::Reporter(const Setup& setup, const Settings& settings)
    : setup_(setup), sequence_(setup, settings.restitution), smallWidth_(setup.small.width.exact()),
      energy_(sequence_.energy()), energyInitial_(Interval(energy_, framePrecision).toNumber()),
      channels_(blockChannels(Magnitudes(sequence_))), finestBits_(finestBitsOf(sequence_)) {
    const Interval logOfTen = log(Interval(Integer(10), framePrecision));
    for (const Channel& channel : channels_)
        channelUnits_.push_back(
            exp(logOfTen * Interval(Integer(channel.exponent), framePrecision)));
}

const Solution& Reporter::solution() const {
    std::call_once(solved_, [this] { solution_ = std::make_unique<const Solution>(sequence_); });
    return *solution_;
}

Snapshot Reporter::afterCollision(const Integer& n, const Monitor& monitor) const {
    const Impact impact = solution().impact(n, resultBits, monitor);
    return snapshot({n, placeTime(n, impact, monitor)}, impact.after,
                    energyLost(n, impact.after, monitor));
}

Snapshot Reporter::beforeCollision(const Integer& n, const Rational& latest,
                                   const Monitor& monitor) const {
    const Impact impact = solution().impact(n, resultBits, monitor);
    const Instant before = impact.before();
    return snapshot({n - 1, std::min(latest, placeTime(n, impact, monitor))}, before,
                    energyLost(n - 1, before, monitor));
}

Snapshot Reporter::inFlight(const Place& place, const Monitor& monitor) const {
    if (place.collisions > 0) {
        const Instant now = solution().flight(place.collisions, place.time, resultBits, monitor);
        return snapshot(place, now, energyLost(place.collisions, now, monitor));
    }
    const auto enclosed = [](const Rational& value) { return Interval(value, framePrecision); };
    const Pair position = sequence_.unfolded(place.time);
    const Pair& velocity = sequence_.velocity;
    return snapshot(place,
                    {enclosed(place.time),
                     enclosed(position.small),
                     enclosed(position.big),
                     enclosed(position.big - position.small),
                     {enclosed(velocity.small), enclosed(velocity.big), {}, {}}},
                    {});
}

Snapshot Reporter::collapsed(const Place& place) const {
    Instant rest;
    rest.time = {place.time, framePrecision};
    Snapshot result = snapshot(place, rest, {energy_, framePrecision});
    Report& report = result.frame.report;
    report.outcome = Outcome::Collapsed;
    report.explanation = collapseExplanation(sequence_);
    report.collisions.reset();
    return result;
}

// A collision's time is a rational, but one whose length grows with its number. So a later
// collision is named by a time a hair after its own, and far short of the next one's.
Rational Reporter::placeTime(const Integer& n, const Impact& impact, const Monitor& monitor) const {
    if (std::optional<Rational> exact = solution().exactTime(n))
        return *std::move(exact);
    const Interval& rough = impact.after.time;
    const Bits fractionBits =
        std::max(bitsSharedByTimes(impact, finestBits_) + namingBits - rough.size(), namingBits);
    const Interval time = solution().impact(n, fractionBits + rough.size() + 2, monitor).after.time;
    const auto shift = static_cast<mp_bitcnt_t>(fractionBits);
    Integer steps = Integer(time.midpoint() << shift) + 2;
    mpz_setbit(steps.get_mpz_t(), 0);
    return Rational(steps) >> shift;
}

bool Reporter::namesCollision(const Rational& time, const Integer& n,
                              const Monitor& monitor) const {
    if (n == 0)
        return false;
    const Integer& denominator = time.get_den();
    if (lengthOf(denominator) <= namingBits || mpz_popcount(denominator.get_mpz_t()) != 1)
        return solution().exactTime(n) == time;
    return placeTime(n, solution().impact(n, resultBits, monitor), monitor) == time;
}

Interval Reporter::energy(const Quantities<Interval>& velocity, Bits precision) const {
    return (Interval(sequence_.smallMass, precision) * velocity.small * velocity.small +
            Interval(sequence_.bigMass, precision) * velocity.big * velocity.big) /
           2;
}

// The impacts' losses add up to exactly this difference: no rounding can hide in it.
Interval Reporter::energyLost(const Integer& collisions, const Instant& instant,
                              const Monitor& monitor) const {
    if (collisions == 0 ||
        (collisions == 1 ? sequence_.restitution(*sequence_.first) : sequence_.determinant) == 1)
        return {};
    Interval lost = Interval(energy_, framePrecision) - energy(instant.velocity, framePrecision);
    for (Bits bits = 2 * resultBits; !lost.knownTo(resultBits); bits *= 2)
        lost = Interval(energy_, bits) -
               energy(solution().impact(collisions, bits, monitor).after.velocity, bits);
    return lost;
}

Interval Reporter::bigLeftFace(const Instant& instant, Bits precision) const {
    Interval face = instant.big + Interval(smallWidth_, precision);
    return face.sign() ? face : Interval(); // with no wall they can cancel past the last bit
}

Snapshot Reporter::snapshot(const Place& place, const Instant& instant,
                            const Interval& energyLost) const {
    State state{setup_.small, setup_.big, setup_.wall, instant.gap.toNumber()};
    state.small.position = instant.small.toNumber();
    state.small.velocity = instant.velocity.small.toNumber();
    state.big.position = bigLeftFace(instant, framePrecision).toNumber();
    state.big.velocity = instant.velocity.big.toNumber();

    const bool nextIsOdd = mpz_even_p(place.collisions.get_mpz_t());
    const bool goesOn =
        place.collisions == 0
            ? sequence_.first.has_value()
            : sequence_.wall && instant.velocity.before(sequence_.kind(nextIsOdd)).sign() == -1;
    Report report;
    report.engine = "exact";
    report.outcome = goesOn ? Outcome::Time : Outcome::Separated;
    report.collisions = place.collisions;
    report.certified = true;
    report.time = instant.time.toNumber();
    report.energyInitial = energyInitial_;
    report.energyFinal =
        energyLost.isZero() ? energyInitial_ : energy(instant.velocity, framePrecision).toNumber();
    report.energyLost = energyLost.toNumber();
    report.energyDrift = 0.0;
    return {{place, std::move(report), std::make_shared<const State>(std::move(state))},
            readings(place.collisions, instant, energyLost)};
}

Readings Reporter::readings(const Integer& collisions, const Instant& instant,
                            const Interval& energyLost) const {
    const std::vector<Interval> values =
        Observation<Interval>{instant.time,
                              {collisions, framePrecision},
                              energyLost,
                              {},
                              {sequence_.smallMass, framePrecision},
                              {sequence_.bigMass, framePrecision},
                              {smallWidth_, framePrecision},
                              instant.small,
                              instant.gap,
                              instant.velocity.small,
                              instant.velocity.big}
            .channelValues();
    Readings result;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const double value = (values[i] / channelUnits_[i]).toDouble();
        result.push_back(std::isfinite(value) ? value : std::nan(""));
    }
    return result;
}

std::pair<Readings, Readings> Reporter::readingsAround(const Integer& n) const {
    const Impact impact = solution().impact(n, resultBits, {});
    const Instant before = impact.before();
    return {readings(n - 1, before, energyLost(n - 1, before, {})),
            readings(n, impact.after, energyLost(n, impact.after, {}))};
}

Integer Reporter::appendRows(CollisionRows& rows, const Integer& done, const Integer& last,
                             std::int64_t work, const Monitor& monitor) const {
    // A row's digits grow with the map's.
    const std::int64_t jumpWork = 1500 + 20 * lengthOf(sequence_.halfTrace);
    Integer n = done;
    while (n < last && (work > 0 || n == done)) {
        const Impact impact = solution().impact(++n, resultBits, monitor);
        rows.emplace_back(row(n, impact, monitor));
        work -= jumpWork;
        if (n == last || work <= 0)
            break;
        for (RowStepper stepper(sequence_, smallWidth_, n, impact); n < last && work > 0; ++n) {
            std::optional<ExactBlockCollision> stepped = stepper.next();
            if (!stepped)
                break;
            rows.emplace_back(*std::move(stepped));
            work -= leastRowWork;
        }
    }
    return n;
}

ExactBlockCollision Reporter::row(const Integer& n, Impact impact, const Monitor& monitor) const {
    constexpr long spareDigits = 4;
    const Bits shared =
        bitsSharedByRows(sequence_, impact, bigLeftFace(impact.after, framePrecision), finestBits_);
    const bool doublesDo = shared <= toldApartByDoubles;
    if (!doublesDo)
        impact = solution().impact(n, shared + resultBits, monitor);
    const Bits precision = doublesDo ? framePrecision : precisionFor(shared + resultBits);
    const long digits = std::lround(static_cast<double>(shared) * std::log10(2.0)) + spareDigits;
    const auto number = [&](const Interval& value) {
        return doublesDo ? value.toNumber() : value.toNumber(digits);
    };
    const Instant& after = impact.after;
    return {.n = n,
            .time = number(after.time),
            .kind = impact.kind,
            .xSmall = number(after.small),
            .xBig = number(bigLeftFace(after, precision)),
            .uSmall = number(impact.velocityBefore.small),
            .uBig = number(impact.velocityBefore.big),
            .vSmall = number(after.velocity.small),
            .vBig = number(after.velocity.big),
            .impulse = number(impulseOf(sequence_, impact.kind, impact.velocityBefore, precision)),
            .momentum = number(after.velocity.momentum),
            .energy = number(energy(after.velocity, precision))};
}

} // namespace carom::blocks
