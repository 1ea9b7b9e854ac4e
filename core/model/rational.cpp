#include "core/model/rational.h"

#include "core/model/big_float.h"

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>
#include <limits>

namespace carom {

Integer toInteger(std::uint64_t value) {
    Integer result;
    mpz_import(result.get_mpz_t(), 1, 1, sizeof value, 0, 0, &value);
    return result;
}

std::uint64_t toUint64(const Integer& value) {
    if (value <= 0)
        return 0;
    if (mpz_sizeinbase(value.get_mpz_t(), 2) > 64)
        return std::numeric_limits<std::uint64_t>::max();
    std::uint64_t result = 0;
    mpz_export(&result, nullptr, 1, sizeof result, 0, 0, value.get_mpz_t());
    return result;
}

double nearestDouble(const Rational& value) {
    return mpfr_get_d(BigFloat(std::numeric_limits<double>::digits, value).get(), MPFR_RNDN);
}

Rational powerOfTen(long exponent) {
    Integer power;
    mpz_ui_pow_ui(power.get_mpz_t(), 10, static_cast<unsigned long>(std::labs(exponent)));
    return exponent >= 0 ? Rational(power) : Rational(1, power);
}

double roughLog10(const Rational& value) {
    if (value == 0)
        return 0;
    long twosAbove = 0;
    long twosBelow = 0;
    const double above = mpz_get_d_2exp(&twosAbove, value.get_num_mpz_t());
    const double below = mpz_get_d_2exp(&twosBelow, value.get_den_mpz_t());
    return std::log10(std::abs(above / below)) +
           static_cast<double>(twosAbove - twosBelow) * std::log10(2.0);
}

long decimalExponent(const Rational& value) {
    const Rational magnitude = abs(value);
    // GMP's digit counts may each be one too many, so this is at most three above the answer.
    long exponent = static_cast<long>(mpz_sizeinbase(magnitude.get_num_mpz_t(), 10)) -
                    static_cast<long>(mpz_sizeinbase(magnitude.get_den_mpz_t(), 10)) + 1;
    for (Rational power = powerOfTen(exponent); power > magnitude; power /= 10)
        --exponent;
    return exponent;
}

std::string decimalText(const Rational& value, long digits) {
    if (value == 0)
        return "0";
    long exponent = decimalExponent(value);
    const Rational shift = powerOfTen(digits - 1 - exponent);
    const Integer numerator = abs(value.get_num()) * shift.get_num();
    const Integer denominator = value.get_den() * shift.get_den();
    std::string text = Integer((2 * numerator + denominator) / (2 * denominator)).get_str();
    exponent += static_cast<long>(text.size()) - digits; // 9.99 may round up to 10.0
    text.erase(text.find_last_not_of('0') + 1);

    // The same thresholds as a double's shortest form, except that long integers stay whole.
    const std::string_view sign = value < 0 ? "-" : "";
    if (exponent < -4 || exponent >= std::max<std::ptrdiff_t>(16, std::ssize(text))) {
        if (text.size() > 1)
            text.insert(1, 1, '.');
        return fmt::format("{}{}e{:+03}", sign, text, exponent);
    }
    if (exponent < 0)
        return fmt::format("{}0.{}{}", sign,
                           std::string(static_cast<std::size_t>(-exponent - 1), '0'), text);
    const auto wholeDigits = static_cast<std::size_t>(exponent + 1);
    if (text.size() > wholeDigits)
        text.insert(wholeDigits, 1, '.');
    else
        text.resize(wholeDigits, '0');
    return fmt::format("{}{}", sign, text);
}

} // namespace carom
