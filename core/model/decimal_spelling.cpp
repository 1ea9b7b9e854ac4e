#include "core/model/decimal_spelling.h"

#include <algorithm>

namespace carom {

std::string decimalSpelling(const Number& number) {
    std::string own = number.spelling();
    if (own.find_first_not_of("0123456789.eE+-") == std::string::npos)
        return own;
    return number.fitsDouble() ? Number(number.value()).spelling()
                               : Number::rounded(number.exact()).spelling();
}

Number exactNumber(const Rational& value) {
    Integer rest = value.get_den();
    const auto twos = mpz_remove(rest.get_mpz_t(), rest.get_mpz_t(), Integer(2).get_mpz_t());
    const auto fives = mpz_remove(rest.get_mpz_t(), rest.get_mpz_t(), Integer(5).get_mpz_t());
    if (rest != 1)
        return Number::parse(value.get_str());
    const auto digits = mpz_sizeinbase(value.get_num_mpz_t(), 10) + std::max(twos, fives);
    return Number::rounded(value, static_cast<long>(digits));
}

} // namespace carom
