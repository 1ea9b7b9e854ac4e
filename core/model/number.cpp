#include "core/model/number.h"

#include "core/model/number_parser.h"
#include "core/model/user_text.h"

#include <fmt/format.h>

#include <cmath>

namespace carom {

Number::Number(std::string text, Rational exact) : value_(nearestDouble(exact)) {
    if (!std::isfinite(value_) || text != fmt::to_string(value_))
        spelt_ = std::make_shared<const Spelt>(Spelt{std::move(text), std::move(exact)});
}

Number Number::parse(std::string_view text) {
    text = withoutBlanks(text);
    return {std::string(text), parseRational(text)};
}

Number Number::rounded(const Rational& value, long digits) {
    std::string text = decimalText(value, digits);
    Rational exact = parseOwnDecimal(text);
    return {std::move(text), std::move(exact)};
}

Rational Number::exact() const {
    return spelt_ ? spelt_->exact : parseOwnDecimal(spelling());
}

std::string Number::spelling() const {
    return spelt_ ? spelt_->text : fmt::to_string(value_ + 0.0); // adding zero turns -0 into 0
}

bool Number::fitsDouble() const {
    return std::isnormal(value_) || (value_ == 0 && (!spelt_ || spelt_->exact == 0));
}

bool Number::fitsFloat() const {
    using Float = std::numeric_limits<float>;
    const double magnitude = std::abs(value_);
    return fitsDouble() &&
           (magnitude == 0 || (magnitude >= Float::min() && magnitude <= Float::max()));
}

bool Number::operator==(const Number& other) const {
    if (!spelt_ || !other.spelt_)
        return spelt_ == other.spelt_ && value_ == other.value_;
    return spelt_->text == other.spelt_->text;
}

} // namespace carom
