#include "core/blocks/exact/cycle_powers.h"

#include <algorithm>
#include <cmath>

namespace carom::blocks {
namespace {

/// Below this precision a power takes microseconds, and its progress would only be noise.
constexpr Bits slowPrecision = 4096;

template <class Real>
TurnPolynomial<Real> product(const TurnPolynomial<Real>& a, const TurnPolynomial<Real>& b,
                             const Real& square) {
    return {a.plain * b.plain + a.turned * b.turned * square,
            a.plain * b.turned + a.turned * b.plain};
}

/// value^(2^bits) × (diagonal × I + K)^(the exponent's lowest bits), by square and multiply.
template <class Real, class Progress>
TurnPolynomial<Real> raised(TurnPolynomial<Real> value, const Integer& exponent, Bits bits,
                            const Real& diagonal, const Real& square, const Progress& progress) {
    for (Bits bit = bits - 1; bit >= 0; --bit) {
        progress(1 - static_cast<double>(bit + 1) / static_cast<double>(bits));
        const Real mixed = value.plain * value.turned;
        value = {value.plain * value.plain + value.turned * value.turned * square, mixed + mixed};
        if (mpz_tstbit(exponent.get_mpz_t(), static_cast<mp_bitcnt_t>(bit)) != 0)
            value = {value.plain * diagonal + value.turned * square,
                     value.plain + value.turned * diagonal};
    }
    return value;
}

/// (I + K)^exponent by the binomial theorem, where exponent × √|square| is at most 1/2.
///
/// Two terms cost one multiplication, at no more precision than their size calls for. With n for
/// the exponent, C(n, k + 1) is C(n, k) × (n + 1) / (k + 1) − C(n, k), which gives the odd terms'
/// sum from the even ones.
template <class Progress>
TurnPolynomial<Interval> binomialSum(const Integer& exponent, const Interval& square,
                                     Bits precision, const Progress& progress) {
    const auto whole = [&](const Integer& value) { return Interval(value, precision); };
    // (n − k)(n − k − 1) × square, and its first and second differences as k rises by 2.
    const Interval scaled = whole(exponent) * square;
    Interval growth = scaled * whole(exponent - 1);
    Interval fall = scaled * whole(4) - square * whole(6);
    const Interval easing = square * whole(8);

    Interval evens;
    Interval shares;
    Interval even = whole(1);
    for (ulong k = 0; even.size() >= -precision; k += 2) {
        progress(static_cast<double>(std::max<Bits>(-even.size(), 0)) /
                 static_cast<double>(precision));
        const Interval share = even / (k + 1);
        evens = evens + even;
        shares = shares + share;
        constexpr Bits guard = 32;
        const Bits needed = precision + guard + even.size();
        even = share.rounded(needed) * growth.rounded(needed) / (k + 2);
        growth = growth - fall;
        fall = fall - easing;
    }
    TurnPolynomial<Interval> sum{evens, shares * whole(exponent + 1) - evens};
    // Each later even term is under a quarter of the one before, and an odd one at most n times it.
    sum.plain.allowFor(even + even);
    sum.turned.allowFor((even + even) * whole(exponent));
    return sum;
}

} // namespace

Interval Power::of(const Track& track) const {
    const auto* enclosure = std::get_if<TurnPolynomial<Interval>>(&value_);
    if (enclosure == nullptr)
        return {exactly(track), precision_};
    return enclosure->plain * Interval(track.plain, precision_) +
           enclosure->turned * Interval(track.turned, precision_);
}

Rational Power::exactly(const Track& track) const {
    const auto& exact = std::get<TurnPolynomial<Rational>>(value_);
    if (exact.turned == 0)
        return exact.plain * track.plain;
    return exact.plain * track.plain + exact.turned * track.turned;
}

CyclePowers::CyclePowers(const CollisionSequence& sequence)
    : sequence_(sequence), scale_(sequence.halfTrace > 0 ? sequence.halfTrace : Rational(1)),
      diagonal_(sequence.halfTrace / scale_), square_(sequence.discriminant / (scale_ * scale_)),
      turnSize_(square_ == 0 ? 0 : Interval(square_, 64).size() / 2 + 1), stride_(1) {
    if (diagonal_ == 1 && turnSize_ < 0)
        stride_ <<= static_cast<mp_bitcnt_t>(-turnSize_ - 1);
}

Pair CyclePowers::turned(const Pair& pair) const {
    const Pair turn = sequence_.turn(pair);
    return {turn.small / scale_, turn.big / scale_};
}

bool CyclePowers::isExact(const Integer& cycles, Bits precision) const {
    return square_ == 0 || diagonal_ != 1 ||
           cycles <= static_cast<long>(precision / lengthOf(square_));
}

Power CyclePowers::exactPower(const Integer& cycles, Bits precision) const {
    using Exact = TurnPolynomial<Rational>;
    if (cycles == 0 || (square_ == 0 && diagonal_ == 1))
        return {Exact{1, cycles}, precision};
    return {raised(Exact{1, 0}, cycles, lengthOf(cycles), diagonal_, square_, [](double) {}),
            precision};
}

Power CyclePowers::power(const Integer& cycles, Bits precision, const Monitor& monitor) const {
    if (isExact(cycles, precision))
        return exactPower(cycles, precision);
    constexpr mp_bitcnt_t nearBits = 6;
    // Besides a few low bits, those that turn so little that their series has two or three terms.
    // Newton's last guess differs from the answer only in these, so the proof finds its power made.
    const auto middlingBits =
        static_cast<mp_bitcnt_t>(std::max<Bits>(12, -turnSize_ - precision / 4));
    const Monitor quiet = monitor.cancelOnly();
    const auto square = squares_.get(precision, [&] { return Interval(square_, precision); });
    const Integer middling = (cycles >> nearBits) << nearBits;
    const auto leading = middling_.get({middling, precision}, [&] {
        const Integer far = (cycles >> middlingBits) << middlingBits;
        return product(
            *far_.get({far, precision}, [&] { return enclose(far, precision, monitor); }),
            enclose(middling - far, precision, quiet), *square);
    });
    const Integer near = cycles - middling;
    const auto rest = near_.get({near, precision}, [&] { return enclose(near, precision, quiet); });
    return {product(*leading, *rest, *square), precision};
}

CyclePowers::Enclosure CyclePowers::enclose(const Integer& cycles, Bits precision,
                                            const Monitor& monitor) const {
    // Each bit left to squaring costs a few multiplications, and makes the series shorter.
    const auto termBits = static_cast<Bits>(std::sqrt(static_cast<double>(precision) / 16));
    const Bits length = lengthOf(cycles);
    const Bits squarings = std::clamp<Bits>(length + turnSize_ + termBits, 0, length);
    const auto square = squares_.get(precision, [&] { return Interval(square_, precision); });
    // Each squaring doubles the error. A precision's own margin covers the first few.
    const Bits working = precision + termBits / 16 * 32;
    const auto report = [&](double done) {
        if (precision >= slowPrecision)
            monitor.report(done);
        else
            monitor.check();
    };
    const Enclosure start = binomialSum(cycles >> static_cast<mp_bitcnt_t>(squarings), *square,
                                        working, [&](double done) { report(done / 2); });
    return raised(start, cycles, squarings, Interval(diagonal_, precision), *square,
                  [&](double done) { report((1 + done) / 2); });
}

Interval CyclePowers::scale(const Integer& cycles, Bits precision) const {
    return scalarPower(scale_, scaleLogarithms_, cycles, precision);
}

Interval CyclePowers::determinant(const Integer& cycles, Bits precision) const {
    return scalarPower(sequence_.determinant, determinantLogarithms_, cycles, precision);
}

Interval CyclePowers::scalarPower(const Rational& base, Memo<Bits, Interval>& logarithms,
                                  const Integer& exponent, Bits precision) const {
    if (exponent == 0 || base == 1)
        return {Integer(1), precision};
    if (base == 0)
        return {};
    const auto logarithm = logarithms.get(precision, [&] {
        return 2 * base > 1 ? log1p(Interval(Rational(base - 1), precision))
                            : log(Interval(base, precision));
    });
    return exp(*logarithm * Interval(exponent, precision));
}

} // namespace carom::blocks
