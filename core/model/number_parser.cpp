#include "core/model/number_parser.h"

#include "core/model/error.h"
#include "core/model/limits.h"
#include "core/model/user_text.h"

#include <fmt/format.h>

#include <cmath>

namespace carom {
namespace {

class NumberParser {
public:
    NumberParser(std::string_view text, bool limited)
        : whole_(text), rest_(text), limited_(limited) {}

    Rational number() {
        const bool negative = takeSign();
        Rational value = power();
        if (takeOperator("/")) {
            const Rational divisor = power();
            if (divisor == 0)
                throw InputError(say("{} divides by zero", inQuotes(whole_)));
            value /= divisor;
        }
        if (!rest_.empty())
            refuseSpelling();
        if (limited_ && value != 0 && std::abs(decimalExponent(value)) > limits::decimalExponent)
            refuseSize();
        return negative ? Rational(-value) : value;
    }

private:
    Rational power() {
        Rational base = decimal();
        if (!takeOperator("^"))
            return base;
        const long exponent = wholeExponent();
        if (base == 0 && exponent <= 0)
            throw InputError(say("{} is undefined", inQuotes(whole_)));
        const double longestPart = std::max(roughLog10(base.get_num()), roughLog10(base.get_den()));
        if (longestPart * static_cast<double>(std::abs(exponent)) > limits::decimalExponent + 1)
            refuseSize();
        const auto times = static_cast<unsigned long>(std::abs(exponent));
        mpz_pow_ui(base.get_num_mpz_t(), base.get_num_mpz_t(), times);
        mpz_pow_ui(base.get_den_mpz_t(), base.get_den_mpz_t(), times);
        return exponent < 0 ? Rational(1 / base) : base;
    }

    Rational decimal() {
        std::string digits(takeDigits());
        const std::string_view fraction = take(".") ? takeDigits() : std::string_view();
        digits += fraction;
        if (digits.empty())
            refuseSpelling();
        const long exponent = take("e") || take("E") ? wholeExponent() : 0;
        // The written digits can offset the exponent by as much again; number() has the last word.
        if (limited_ && (std::ssize(digits) > limits::decimalExponent + 1 ||
                         std::abs(exponent) > 2 * limits::decimalExponent))
            refuseSize();
        return Integer(digits, 10) * powerOfTen(exponent - static_cast<long>(fraction.size()));
    }

    long wholeExponent() {
        const bool negative = takeSign();
        const std::string_view digits = takeDigits();
        if (digits.empty())
            refuseSpelling();
        constexpr long largest = 100'000'000; // far past the limit, and far from overflow
        long value = 0;
        for (const char digit : digits) {
            value = value * 10 + (digit - '0');
            if (value > largest)
                refuseSize();
        }
        return negative ? -value : value;
    }

    bool take(std::string_view token) {
        const bool found = rest_.starts_with(token);
        if (found)
            rest_.remove_prefix(token.size());
        return found;
    }

    bool takeOperator(std::string_view token) {
        takeAllOf(" ");
        const bool found = take(token);
        takeAllOf(" ");
        return found;
    }

    /// True for a minus, the typographic one of word processors included.
    bool takeSign() { return !take("+") && (take("-") || take("−")); }

    std::string_view takeDigits() { return takeAllOf("0123456789"); }

    std::string_view takeAllOf(std::string_view characters) {
        const std::string_view taken = rest_.substr(0, rest_.find_first_not_of(characters));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    [[noreturn]] void refuseSpelling() const {
        Text advice = say("write one like 0.5, 1e12, 1/60 or 100^50");
        if (rest_.starts_with(','))
            advice = say("write a decimal point, not a comma, and no thousands separators");
        else if (rest_.starts_with('^'))
            advice = say("a power of a power is not allowed; exponents stay within ±200,000");
        throw InputError(say("{} is not a number: {}", inQuotes(whole_), advice));
    }

    [[noreturn]] void refuseSize() const {
        throw InputError(say("{} is past the limit of 100,000 digits of π, which keeps a "
                             "number's exponent and length within ±200,000",
                             inQuotes(whole_)));
    }

    std::string_view whole_;
    std::string_view rest_;
    bool limited_;
};

} // namespace

Rational parseRational(std::string_view text) {
    return NumberParser(text, true).number();
}

Rational parseOwnDecimal(std::string_view text) {
    return NumberParser(text, false).number();
}

} // namespace carom
