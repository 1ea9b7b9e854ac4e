#pragma once

#include "core/model/rational.h"

#include <string_view>

namespace carom {

/// The grammar behind Number::parse:
///
///     number  = [sign] power ["/" power]
///     power   = decimal ["^" [sign] digits]
///     decimal = digits, with an optional point and an optional exponent
///
/// Throws InputError, before any long computation, for other text and for what passes the limits.
Rational parseRational(std::string_view text);

/// A signed decimal that Carom itself printed. Results may lie outside the limits on input.
Rational parseOwnDecimal(std::string_view text);

} // namespace carom
