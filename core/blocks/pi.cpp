#include "core/blocks/pi.h"

#include "core/blocks/formula.h"
#include "core/model/error.h"
#include "core/model/limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace carom::blocks {
namespace {

void checkBase(int base) {
    if (base < 2 || base > 36)
        throw InputError(say("the base must be from 2 to 36, not {}", base));
}

} // namespace

Number ratioForDigits(long digits, int base) {
    checkBase(base);
    if (digits < 1 || digits > limits::digits)
        throw InputError(
            say("the number of digits must be from 1 to the limit of 100,000, not {}", digits));
    const double decimals = limits::digits - std::log10(std::numbers::pi);
    if (const long most = 1 + std::lround(std::floor(decimals / std::log10(base))); digits > most)
        throw InputError(say("in base {} the limit of 100,000 decimal digits allows {} "
                             "digits, not {}",
                             base, most, digits));
    return Number::parse(fmt::format("{}^{}", base * base, digits - 1));
}

std::optional<long> digitsForRatio(const Setup& setup, int base) {
    checkBase(base);
    const Rational ratio = setup.big.mass.exact() / setup.small.mass.exact();
    if (ratio.get_den() != 1)
        return std::nullopt;
    Integer rest;
    const mp_bitcnt_t power =
        mpz_remove(rest.get_mpz_t(), ratio.get_num_mpz_t(), Integer(base * base).get_mpz_t());
    return rest == 1 ? std::optional(static_cast<long>(power) + 1) : std::nullopt;
}

std::string piDigits(long count, int base) {
    checkBase(base);
    return leadingDigitsOfPi(static_cast<std::size_t>(std::max(count, 0L)), base);
}

std::optional<Integer> predictedCount(const Setup& setup, const Settings& settings) {
    const Restitution& restitution = settings.restitution;
    if (!setup.wall || restitution.bodies.exact() != 1 || restitution.walls.exact() != 1)
        return std::nullopt;
    return elasticCount(CollisionSequence(setup, restitution));
}

} // namespace carom::blocks
