#include "ui/text/value_text.h"

#include <cmath>

namespace carom::ui {
namespace {

const QChar groupGap(0x202f); // a narrow space that does not break
const QChar minusSign(0x2212);

QString withPoint(const QString& whole, QString fraction) {
    while (fraction.endsWith('0'))
        fraction.chop(1);
    return fraction.isEmpty() ? whole : whole + '.' + fraction;
}

/// `figures` has its point after the first, and is multiplied by 10^exponent.
QString figuresLabel(bool negative, const QString& figures, long exponent) {
    QString text;
    if (exponent < -4 || exponent > 6) {
        const QString mantissa = withPoint(figures.left(1), figures.mid(1));
        text = (mantissa == "1" ? QString() : mantissa + QStringLiteral("×")) + tenToThe(exponent);
    } else if (exponent < 0) {
        text = withPoint(QStringLiteral("0"), QString(-exponent - 1, '0') + figures);
    } else {
        const QString padded = figures.leftJustified(exponent + 1, '0');
        text = withPoint(inThrees(padded.left(exponent + 1)), padded.mid(exponent + 1));
    }
    return negative ? minusSign + text : text;
}

} // namespace

QString inThrees(QString digits) {
    if (digits.size() > 4)
        for (qsizetype at = digits.size() - 3; at > 0; at -= 3)
            digits.insert(at, groupGap);
    return digits;
}

QString tenToThe(long power) {
    QString text = "10";
    for (const QChar digit : QString::number(power))
        text += raisedSigns[exponentSigns.indexOf(digit)];
    return text;
}

QString valueLabel(const Rational& value, long digits) {
    if (value == 0)
        return QStringLiteral("0");
    const Rational size = abs(value);
    long exponent = decimalExponent(size);
    const Integer rounded(Rational(size * powerOfTen(digits - 1 - exponent) + Rational(1, 2)));
    const QString figures = QString::fromStdString(rounded.get_str());
    exponent += static_cast<long>(figures.size()) - digits; // 9.9996 rounds to 10
    return figuresLabel(value < 0, figures, exponent);
}

QString decimalLabel(const QString& decimal, long digits) {
    const double mantissa = decimal.section('e', 0, 0).toDouble();
    if (mantissa == 0)
        return QStringLiteral("0");
    const QString rounded = QString::number(std::abs(mantissa), 'e', int(digits) - 1);
    return figuresLabel(mantissa < 0, rounded.section('e', 0, 0).remove('.'),
                        rounded.section('e', 1).toLong() + decimal.section('e', 1).toLong());
}

QString valueLabel(double value, long digits) {
    return std::isfinite(value) ? valueLabel(Rational(value), digits) : QStringLiteral("?");
}

QString lengthLabel(double value, double resolution) {
    constexpr double slack = 1e-9; // a power of ten may be a little less, by rounding
    const double last = std::pow(10.0, std::floor(std::log10(resolution) + slack));
    const double steps = std::round(value / last);
    return steps == 0 ? QStringLiteral("0")
                      : valueLabel(steps * last, 1 + long(std::log10(std::abs(steps))));
}

QString countLabel(const QString& digits) {
    constexpr qsizetype longest = 21;
    if (digits.size() <= longest)
        return inThrees(digits);
    return QObject::tr("%1…%2 (%3 digits)")
        .arg(digits.left(10), digits.right(6), inThrees(QString::number(digits.size())));
}

QString titleWithUnit(const QString& label, const QString& unit) {
    return unit.isEmpty() ? label : label + " (" + unit + ")";
}

} // namespace carom::ui
