#pragma once

#include "core/model/number.h"

#include <string>

namespace carom {

/// A spelling that other programs read: the number's own, unless that is a fraction or a power.
std::string decimalSpelling(const Number& number);

/// A number of exactly that value, spelt as a decimal where one ends, and else as a fraction.
Number exactNumber(const Rational& value);

} // namespace carom
