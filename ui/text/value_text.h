#pragma once

#include "core/model/number.h"

#include <QString>

namespace carom::ui {

/// "10 000"; up to four digits stay whole.
QString inThrees(QString digits);

/// The signs of an exponent, and their raised forms in the same order.
inline constexpr QStringView exponentSigns = u"0123456789-";
inline constexpr QStringView raisedSigns = u"⁰¹²³⁴⁵⁶⁷⁸⁹⁻";

/// "10⁻⁵⁰".
QString tenToThe(long power);

/// A value of any magnitude for people to read: "−0.4779", "10 000", "3.2×10⁻⁵⁰".
QString valueLabel(const Rational& value, long digits = 4);
/// As above; "?" for what is not finite.
QString valueLabel(double value, long digits = 4);

/// As above, for a decimal spelt "-1.5e-400" whose digits before the exponent fit a double.
QString decimalLabel(const QString& decimal, long digits = 4);

/// A position, with no digit finer than the first of `resolution`.
QString lengthLabel(double value, double resolution);

/// Digits in threes, or their two ends and their number when they are too many for a line.
QString countLabel(const QString& digits);

/// "Time (s)".
QString titleWithUnit(const QString& label, const QString& unit);

} // namespace carom::ui
