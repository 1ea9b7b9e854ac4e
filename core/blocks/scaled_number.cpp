#include "core/blocks/scaled_number.h"

#include <cmath>

namespace carom::blocks {

Number scaledNumber(double value, std::int64_t exponent) {
    if (value == 0 || exponent < -smallestResultBits)
        return 0.0;
    if (const double plain = std::ldexp(value, static_cast<int>(exponent)); std::isnormal(plain))
        return plain;
    const auto shift = static_cast<mp_bitcnt_t>(std::abs(exponent));
    const Rational exact(value);
    return Number::rounded(exponent < 0 ? Rational(exact >> shift) : Rational(exact << shift), 16);
}

} // namespace carom::blocks
