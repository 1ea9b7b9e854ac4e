#include "core/model/polar.h"

#include "core/model/big_float.h"

#include <fmt/format.h>

#include <algorithm>
#include <cfloat>
#include <charconv>
#include <cmath>

namespace carom {
namespace {

constexpr mpfr_prec_t polarBits = 128;
constexpr unsigned long fullTurn = 360;

/// 20 for 20.000000000000004.
double withoutRounding(double value) {
    const std::string text = fmt::format("{:.12g}", value);
    double shorter = value;
    std::from_chars(text.data(), text.data() + text.size(), shorter);
    return std::abs(shorter - value) <= 1e-15 * std::abs(value) ? shorter : value;
}

} // namespace

Polar Polar::of(Vec2 vector) {
    BigFloat x(polarBits);
    BigFloat y(polarBits);
    mpfr_set_d(x.get(), vector.x + 0.0, MPFR_RNDN); // adding zero turns -0 into 0
    mpfr_set_d(y.get(), vector.y + 0.0, MPFR_RNDN);
    BigFloat length(polarBits);
    BigFloat angle(polarBits);
    mpfr_hypot(length.get(), x.get(), y.get(), MPFR_RNDN);
    mpfr_atan2u(angle.get(), y.get(), x.get(), fullTurn, MPFR_RNDN);
    return {withoutRounding(std::min(mpfr_get_d(length.get(), MPFR_RNDN), DBL_MAX)),
            withoutRounding(mpfr_get_d(angle.get(), MPFR_RNDN))};
}

Vec2 Polar::value() const {
    const Rational exact = degrees.exact();
    const Integer turns(exact / fullTurn);
    BigFloat angle(polarBits, exact - turns * fullTurn);
    const auto component = [&](auto function) {
        BigFloat result(polarBits);
        function(result.get(), angle.get(), fullTurn, MPFR_RNDN);
        mpfr_mul_q(result.get(), result.get(), length.exact().get_mpq_t(), MPFR_RNDN);
        const double nearest = mpfr_get_d(result.get(), MPFR_RNDN);
        return std::isnormal(nearest) ? nearest : 0.0;
    };
    return {component(mpfr_cosu), component(mpfr_sinu)};
}

} // namespace carom
