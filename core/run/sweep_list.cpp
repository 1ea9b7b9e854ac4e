#include "core/run/sweep.h"

#include "core/model/big_float.h"
#include "core/model/decimal_spelling.h"
#include "core/model/error.h"
#include "core/model/number_parser.h"
#include "core/model/user_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace carom {
namespace {

constexpr long mostListValues = 1'000'000;
/// Values times the digits of each: a list's time and memory.
constexpr long mostListDigits = 100'000'000;
/// Far more than a plot shows, and few enough that a double keeps them all.
constexpr long logPointDigits = 12;

/// Commas within brackets belong to a value: [0,-9.81].
std::vector<std::string_view> listItems(std::string_view list) {
    std::vector<std::string_view> items;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t at = 0; at < list.size(); ++at) {
        depth += (list[at] == '[' ? 1 : 0) - (list[at] == ']' ? 1 : 0);
        if (list[at] == ',' && depth == 0) {
            items.push_back(withoutBlanks(list.substr(start, at - start)));
            start = at + 1;
        }
    }
    items.push_back(withoutBlanks(list.substr(start)));
    return items;
}

Integer nearestWhole(const Rational& value) {
    const Integer magnitude = (2 * abs(value.get_num()) + value.get_den()) / (2 * value.get_den());
    return sgn(value) * magnitude;
}

/// ratio^(index / intervals), where that is rational.
std::optional<Rational> rationalPower(const Rational& ratio, unsigned long index,
                                      unsigned long intervals) {
    const unsigned long common = std::gcd(index, intervals);
    Rational power;
    if (mpz_root(power.get_num_mpz_t(), ratio.get_num_mpz_t(), intervals / common) == 0 ||
        mpz_root(power.get_den_mpz_t(), ratio.get_den_mpz_t(), intervals / common) == 0)
        return std::nullopt;
    mpz_pow_ui(power.get_num_mpz_t(), power.get_num_mpz_t(), index / common);
    mpz_pow_ui(power.get_den_mpz_t(), power.get_den_mpz_t(), index / common);
    return power;
}

/// ratio^(index / intervals) to some 30 digits, at any magnitude.
Rational roundedPower(const Rational& ratio, unsigned long index, unsigned long intervals) {
    BigFloat power(128, ratio);
    mpfr_log(power.get(), power.get(), MPFR_RNDN);
    mpfr_mul_ui(power.get(), power.get(), index, MPFR_RNDN);
    mpfr_div_ui(power.get(), power.get(), intervals, MPFR_RNDN);
    mpfr_exp(power.get(), power.get(), MPFR_RNDN);
    return power.exact();
}

/// FIRST..LAST, FIRST..LAST:STEP or FIRST..LAST:logN.
class ListRange {
public:
    ListRange(std::string_view item, std::vector<std::string>& values)
        : item_(item), values_(values) {
        const std::size_t dots = item.find("..");
        const std::size_t colon = item.find(':', dots);
        if (item.substr(dots).starts_with("..."))
            refuse(say("has three dots; write a range like 1..67"));
        first_ = parseRational(withoutBlanks(item.substr(0, dots)));
        last_ = parseRational(withoutBlanks(item.substr(0, colon).substr(dots + 2)));
        if (colon != std::string_view::npos)
            spacing_ = lowerCase(withoutBlanks(item.substr(colon + 1)));
    }

    void expand(bool whole) {
        if (spacing_.starts_with("log"))
            expandLogarithmic(parseRational(spacing_.substr(3)), whole);
        else
            expandLinear(abs(parseRational(spacing_)));
    }

private:
    void expandLinear(const Rational& stride) {
        if (stride == 0)
            refuse(say("has a step of 0"));
        const Rational step = last_ < first_ ? Rational(-stride) : stride;
        const unsigned long count = checkedCount(Integer((last_ - first_) / step) + 1);
        for (unsigned long index = 0; index < count; ++index)
            values_.push_back(exactNumber(first_ + index * step).spelling());
    }

    void expandLogarithmic(const Rational& points, bool whole) {
        if (points < 2 || points.get_den() != 1)
            refuse(say("needs a whole number of points, 2 or more"));
        if (sgn(first_) * sgn(last_) <= 0)
            refuse(say("is logarithmic, so its ends must have one sign and not be 0"));
        const unsigned long count = checkedCount(points.get_num());
        const Rational ratio = last_ / first_;
        for (unsigned long index = 0; index < count; ++index) {
            const std::optional<Rational> exact = rationalPower(ratio, index, count - 1);
            const Rational value =
                first_ * (exact ? *exact : roundedPower(ratio, index, count - 1));
            const Number number = whole   ? exactNumber(nearestWhole(value))
                                  : exact ? exactNumber(value)
                                          : Number::rounded(value, logPointDigits);
            if (!whole || index == 0 || number.spelling() != values_.back())
                values_.push_back(number.spelling());
        }
    }

    [[nodiscard]] unsigned long checkedCount(const Integer& count) const {
        if (count + toInteger(values_.size()) > mostListValues)
            refuse(say("is past the limit of 1,000,000 values in a list"));
        const auto digitsOf = [](const Rational& value) {
            return mpz_sizeinbase(value.get_num_mpz_t(), 10) +
                   mpz_sizeinbase(value.get_den_mpz_t(), 10);
        };
        if (count * toInteger(digitsOf(first_) + digitsOf(last_)) > mostListDigits)
            refuse(say("is past the limit of 10^8 digits in a list"));
        return count.get_ui();
    }

    [[noreturn]] void refuse(const Text& reason) const {
        throw InputError(say("the range {} {}", inQuotes(item_), reason));
    }

    std::string_view item_;
    std::vector<std::string>& values_;
    Rational first_;
    Rational last_;
    std::string spacing_ = "1";
};

} // namespace

std::vector<std::string> expandList(std::string_view list, bool whole) {
    std::vector<std::string> values;
    for (const std::string_view item : listItems(list)) {
        if (item.empty())
            throw InputError(say("the list {} has an empty value; write one like 1,100,1e4 "
                                 "or 1..67 or 0.5..1:0.05 or 1e-4..1e-1:log13",
                                 inQuotes(list)));
        if (item.find("..") != std::string_view::npos)
            ListRange(item, values).expand(whole);
        else
            values.emplace_back(item);
    }
    return values;
}

} // namespace carom
