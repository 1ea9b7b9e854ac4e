#pragma once

#include "core/model/number.h"

#include <QLocale>
#include <QString>

namespace carom::ui {

/// Reads a number as people type it: all that Number::parse takes, and also "0,5", "1,000,000",
/// "1.000,5", "10 000" and "100⁵⁰". Only a text like "10,000" is left to the locale; a lone point
/// is always a decimal point. The result is spelt as a scene file spells it. Throws InputError.
Number readTypedNumber(const QString& text, const QLocale& locale);

/// Its spelling for a field, with a power raised: "100⁵⁰". readTypedNumber gives the spelling back.
QString fieldText(const Number& number);

/// A short form that no locale can misread: "= 10 000", "≈ 0.0166667", "= 10¹⁰⁰".
QString understoodText(const Number& number);

/// A count in groups of three digits, or, when that would be long, as "3.14159×10⁵⁰".
QString countText(const Integer& count);

} // namespace carom::ui
