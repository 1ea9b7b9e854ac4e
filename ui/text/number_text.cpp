#include "ui/text/number_text.h"

#include "core/model/error.h"
#include "core/model/user_text.h"
#include "ui/text/value_text.h"

#include <QRegularExpression>

namespace carom::ui {
namespace {

constexpr long shortDigits = 6;

/// One run of digits and separators, with a decimal point and nothing between the thousands.
QString withPlainSeparators(QString digits, const QLocale& locale) {
    // Groups of two before the last are the Indian way.
    static const QRegularExpression grouped(
        R"(^([1-9][0-9]{0,2}([.,'’\h])(?:[0-9]{2,3}\2)*[0-9]{3})(?:(?!\2)[.,]([0-9]*))?$)");
    const auto groups = grouped.match(digits);
    const bool lonePoint = digits.count('.') == 1 && !digits.contains(',');
    const bool loneComma = digits.count(',') == 1 && !digits.contains('.');
    if (groups.hasMatch()) {
        const QString separator = groups.captured(2);
        const bool isDecimal = (separator == "." && lonePoint) ||
                               (separator == "," && loneComma && locale.decimalPoint() == ",");
        if (!isDecimal) {
            const QString fraction = groups.captured(3);
            return groups.captured(1).remove(separator) +
                   (fraction.isEmpty() ? "" : "." + fraction);
        }
    }
    if (digits.contains(',') && !loneComma)
        throw InputError(say("{} is not a number: thousands come in groups of three digits",
                             inQuotes(digits.toStdString())));
    return digits.replace(',', '.');
}

/// "100^50" for "100⁵⁰". An exponent that is only partly raised is left for the parser to refuse.
QString withCaret(QString text) {
    static const QRegularExpression raised(
        QStringLiteral(R"(^[^%1]+([%1]+)\s*$)").arg(raisedSigns));
    const auto power = raised.match(text);
    if (!power.hasMatch())
        return text;
    text = text.left(power.capturedStart(1)) + '^';
    for (const QChar sign : power.captured(1))
        text += exponentSigns[raisedSigns.indexOf(sign)];
    return text;
}

} // namespace

Number readTypedNumber(const QString& text, const QLocale& locale) {
    if (text.trimmed().isEmpty())
        throw InputError(say("type a number, such as 0.5, 1e12, 1/60 or 100^50"));
    static const QRegularExpression run(R"([0-9.,]++(?:['’\h][0-9][0-9.,]*+)*+)");
    QString plain;
    qsizetype done = 0;
    for (auto runs = run.globalMatch(text); runs.hasNext();) {
        const auto digits = runs.next();
        plain += text.mid(done, digits.capturedStart() - done);
        plain += withPlainSeparators(digits.captured(), locale);
        done = digits.capturedEnd();
    }
    return Number::parse(withCaret(plain + text.mid(done)).toStdString());
}

QString fieldText(const Number& number) {
    static const QRegularExpression lowered(R"(^([^^]+)\^(-?[0-9]+)$)");
    QString text = QString::fromStdString(number.spelling());
    const auto power = lowered.match(text);
    if (!power.hasMatch())
        return text;
    text = power.captured(1);
    for (const QChar sign : power.captured(2))
        text += raisedSigns[exponentSigns.indexOf(sign)];
    return text;
}

QString understoodText(const Number& number) {
    const Rational value = number.exact();
    if (value.get_den() == 1 && abs(value) < powerOfTen(10))
        return "= " + countText(value.get_num());
    const Number shown = Number::rounded(value, shortDigits);
    return (shown.exact() == value ? "= " : "≈ ") + valueLabel(value, shortDigits);
}

QString countText(const Integer& count) {
    if (abs(count) >= powerOfTen(15))
        return valueLabel(Rational(count), shortDigits);
    const QString text = inThrees(QString::fromStdString(Integer(abs(count)).get_str()));
    return count < 0 ? "-" + text : text;
}

} // namespace carom::ui
