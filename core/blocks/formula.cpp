#include "core/blocks/formula.h"

#include "core/model/big_float.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace carom::blocks {
namespace {

constexpr mpfr_prec_t formulaGuardBits = 128;

/// The angle whose tangent is √|discriminant| / run: circular where the cycle's eigenvalues are
/// complex and hyperbolic where they are real, up to a factor that depends on the discriminant.
Rational angleOf(const Rational& discriminant, const Rational& run, mpfr_prec_t bits) {
    if (discriminant == 0)
        return 1 / run;
    BigFloat angle(bits, abs(discriminant));
    mpfr_sqrt(angle.get(), angle.get(), MPFR_RNDN);
    if (discriminant < 0) {
        mpfr_atan2(angle.get(), angle.get(), BigFloat(bits, run).get(), MPFR_RNDN);
        return angle.exact();
    }
    // 2 atanh(x) = log1p(2x (1 + x) / (1 − x²)), which stays accurate as x nears 0 or 1.
    const Rational rise = angle.exact();
    BigFloat twice(bits, 2 * rise * (run + rise) / (run * run - discriminant));
    mpfr_log1p(twice.get(), twice.get(), MPFR_RNDN);
    return twice.exact();
}

/// The angle that the velocities have left to turn through, in collisions.
Rational collisionsLeft(const CollisionSequence& sequence, mpfr_prec_t bits) {
    const Rational run = -approach(*sequence.first, sequence.turn(sequence.velocity)) /
                         approach(*sequence.first, sequence.velocity);
    return 2 * angleOf(sequence.discriminant, run, bits) /
           angleOf(sequence.discriminant, sequence.halfTrace, bits);
}

mpfr_prec_t lengthInBits(const Rational& value) {
    return static_cast<mpfr_prec_t>(mpz_sizeinbase(value.get_num_mpz_t(), 2) +
                                    mpz_sizeinbase(value.get_den_mpz_t(), 2));
}

} // namespace

Integer elasticCount(const CollisionSequence& sequence) {
    if (!sequence.first)
        return 0;
    // A quotient this near a whole number is looked at again with more bits than the scene's
    // numbers could conspire to match. If it is still as near, it is that whole number.
    const mpfr_prec_t countBits = lengthInBits(Integer(collisionsLeft(sequence, formulaGuardBits)));
    const mpfr_prec_t sceneBits = lengthInBits(sequence.discriminant) +
                                  lengthInBits(sequence.velocity.small) +
                                  lengthInBits(sequence.velocity.big);
    Integer nearest;
    for (const mpfr_prec_t fractionBits : {formulaGuardBits, formulaGuardBits + 2 * sceneBits}) {
        const Rational left = collisionsLeft(sequence, countBits + fractionBits + formulaGuardBits);
        nearest = left + Rational(1, 2);
        if ((abs(left - nearest) << static_cast<mp_bitcnt_t>(fractionBits)) > 1)
            return Integer(left) + 1;
    }
    return std::max(nearest, Integer(1));
}

double roughCount(const CollisionSequence& sequence) {
    if (sequence.endless)
        return std::numeric_limits<double>::infinity();
    if (!sequence.first || !sequence.wall)
        return sequence.first ? 1 : 0;
    if (sequence.halfTrace <= 0 || sequence.determinant == 0)
        return 4; // a cycle turns by a right angle or more, or flattens everything onto one line
    return nearestDouble(collisionsLeft(sequence, formulaGuardBits));
}

double logOfCount(const CollisionSequence& sequence) {
    return roughLog10(collisionsLeft(sequence, formulaGuardBits));
}

std::string leadingDigitsOfPi(std::size_t count, int base) {
    const std::size_t asked = std::max<std::size_t>(count, 2); // older MPFR gives no fewer
    BigFloat pi(static_cast<mpfr_prec_t>(static_cast<double>(asked) * std::log2(base)) +
                formulaGuardBits);
    mpfr_const_pi(pi.get(), MPFR_RNDZ);
    std::string digits(asked + 8, '\0');
    mpfr_exp_t point = 0;
    mpfr_get_str(digits.data(), &point, base, asked, pi.get(), MPFR_RNDZ);
    digits.resize(count);
    return digits;
}

} // namespace carom::blocks
