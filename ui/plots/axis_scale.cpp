#include "ui/plots/axis_scale.h"

#include "ui/text/round_step.h"
#include "ui/text/value_text.h"

#include <QStringList>

#include <cmath>

namespace carom::ui {
namespace {

/// Relative to its values: a narrower span has under a double's step to each pixel.
constexpr double narrowestSpan = 1e-13;
/// Spans stay between this and its inverse, so that scaling to pixels cannot overflow.
constexpr double widestSpan = 1e304;
/// Relative to its values: a curve that varies less is a constant plus rounding, and is drawn flat.
constexpr double flatVariation = 1e-9;
/// Lets a tick on the very end of a span survive rounding, in steps.
constexpr double tickSlack = 1e-9;
constexpr double marginShare = 0.05;
/// With equal scales, the margin of one axis costs both their length.
constexpr double roundMarginShare = 0.03;
constexpr double headroomShare = 0.35;
/// Axes are fitted afresh once the curves fill less of them than this.
constexpr double leastFilledShare = 0.25;

QString withTrueMinus(QString text) {
    return text.replace('-', QChar(u'−'));
}

bool isEverydayPower(long power) {
    return power >= -3 && power <= 5;
}

/// count × 10^power. The largest count among its neighbours decides whether all have exponents.
QString tickLabel(qint64 count, long power, qint64 largest) {
    if (count == 0)
        return "0";
    const long leading = power + long(QString::number(largest).size()) - 1;
    const long factor =
        isEverydayPower(leading) ? 0 : power + long(QString::number(std::abs(count)).size()) - 1;
    const QString digits = QString::number(double(count) * std::pow(10.0, double(power - factor)),
                                           'f', int(std::max(0L, factor - power)));
    return withTrueMinus(factor == 0 ? digits : digits + "×" + tenToThe(factor));
}

/// The first and the last multiple of the step within the span.
std::pair<qint64, qint64> multiplesIn(Span span, RoundStep step) {
    return {std::llround(std::ceil(span.low / step.size() - tickSlack)),
            std::llround(std::floor(span.high / step.size() + tickSlack))};
}

RoundStep stepBetweenTicks(Span span, int most) {
    const RoundStep step = stepAtLeast(span.width() / most);
    const auto [first, last] = multiplesIn(span, step);
    // One label gives no scale. The next round step down is 0.4 or 0.5 times this one.
    return last > first ? step : stepAtLeast(0.39 * step.size());
}

Ruler linearRuler(const Axis& axis, Span span, int most) {
    const RoundStep step = stepBetweenTicks(span, most);
    const auto [first, last] = multiplesIn(span, step);
    const long power = step.power + axis.exponent;

    // Far from zero, the digits that all labels share go to the title.
    constexpr qint64 longestLabel = 1'000'000;
    qint64 offset = 0;
    QString label = axis.label;
    if (std::abs(first * step.multiple) >= longestLabel) {
        offset = std::llround(double(first * step.multiple) / 100) * 100;
        qint64 digits = std::abs(offset);
        long place = power;
        for (; digits % 10 == 0; digits /= 10)
            ++place;
        label += (offset > 0 ? " − " : " + ") + tickLabel(digits, place, digits);
    }
    const auto countAt = [&](qint64 index) { return index * step.multiple - offset; };
    const qint64 largest = std::max(std::abs(countAt(first)), std::abs(countAt(last)));
    Ruler ruler{titleWithUnit(label, axis.unit), {}};
    for (qint64 index = first; index <= last; ++index)
        ruler.ticks.push_back(
            {double(index) * step.size(), tickLabel(countAt(index), power, largest)});
    return ruler;
}

Ruler logarithmicRuler(const Axis& axis, Span span, int most) {
    if (span.width() < 1) { // too few decades to mark
        const double decade = std::floor(span.low);
        Ruler ruler = linearRuler(
            {axis.label, axis.unit, std::lround(decade)},
            {std::pow(10.0, span.low - decade), std::pow(10.0, span.high - decade)}, most);
        for (Tick& tick : ruler.ticks)
            tick.at = decade + std::log10(tick.at);
        return ruler;
    }
    Ruler ruler{titleWithUnit(axis.label, axis.unit), {}};
    const bool subdivided = span.width() * 3 <= most + 1 || span.width() < 2;
    const long stride = std::lround(roundSize(std::max(1.0, span.width() / most)));
    for (long power = std::lround(std::floor(span.low / double(stride))) * stride;
         double(power) <= span.high; power += stride)
        for (const qint64 multiple : {1, 2, 5}) {
            const double at = double(power) + std::log10(double(multiple));
            if (at < span.low || at > span.high || (multiple != 1 && !subdivided))
                continue;
            ruler.ticks.push_back({at, subdivided   ? tickLabel(multiple, power, multiple)
                                       : power == 0 ? QString("1")
                                                    : tenToThe(power)});
        }
    return ruler;
}

Ruler namedRuler(const Axis& axis, Span span, int most) {
    Ruler ruler{axis.label, {}};
    const qsizetype stride = (axis.names.size() + most - 1) / most;
    for (qsizetype index = 0; index < axis.names.size(); index += stride)
        if (double(index) >= span.low && double(index) <= span.high)
            ruler.ticks.push_back({double(index), axis.names[index]});
    return ruler;
}

Span fitSpan(const Axis& axis, Span data, const Span* shown, double margin) {
    if (data.isEmpty())
        data = {0, 0};
    data = {std::clamp(data.low, -widestSpan / 4, widestSpan / 4),
            std::clamp(data.high, -widestSpan / 4, widestSpan / 4)};
    const double size = std::max(std::abs(data.low), std::abs(data.high));
    if (!isDrawable(data) || data.width() <= flatVariation * size) {
        if (axis.logarithmic)
            return {data.low - 1, data.high + 1};
        const Span around{data.low - size / 10, data.high + size / 10};
        if (isDrawable(around))
            return around;
        return {axis.atLeast.low == 0 ? 0 : -axis.flatHalfWidth, axis.flatHalfWidth};
    }
    const bool wasNear = shown != nullptr && data.width() >= leastFilledShare * shown->width();
    if (wasNear && shown->low <= data.low && data.high <= shown->high)
        return *shown;
    const auto room = [&](bool overran) {
        return data.width() * (overran ? headroomShare : margin);
    };
    Span fitted{data.low - room(wasNear && data.low < shown->low),
                data.high + room(wasNear && data.high > shown->high)};
    if (data.low == 0 && axis.atLeast.low == 0)
        fitted.low = 0;
    return fitted;
}

/// A lone limit that leaves no room takes the other end with it.
Span withinLimits(Span fitted, const Limits& limits) {
    const Span wanted{limits.low.value_or(fitted.low), limits.high.value_or(fitted.high)};
    if (isDrawable(wanted))
        return wanted;
    const double width = std::max(fitted.width(), std::abs(limits.low ? wanted.low : wanted.high));
    const Span moved =
        limits.low ? Span{wanted.low, wanted.low + width} : Span{wanted.high - width, wanted.high};
    return isDrawable(moved) ? moved : fitted;
}

void includeErrors(Span& data, const std::vector<Span>& bars) {
    for (const Span bar : bars)
        for (const double end : {bar.low, bar.high})
            if (std::isfinite(end))
                data.include(end);
}

} // namespace

Ruler makeRuler(const Axis& axis, Span span, int most) {
    if (!axis.names.isEmpty())
        return namedRuler(axis, span, most);
    return axis.logarithmic ? logarithmicRuler(axis, span, most) : linearRuler(axis, span, most);
}

double log10Of(const Number& number) {
    return number.fitsDouble() ? std::log10(std::abs(number.value())) : roughLog10(number.exact());
}

bool isDrawable(Span span) {
    return span.width() > 1 / widestSpan && span.width() < widestSpan &&
           span.width() > narrowestSpan * std::max(std::abs(span.low), std::abs(span.high));
}

Viewport fitViewport(const Figure& figure, const std::optional<Viewport>& shown) {
    Viewport data{figure.x.atLeast, figure.y.atLeast};
    const auto isWithinX = [limits = figure.x.limits](QPointF point) {
        return point.x() >= limits.low.value_or(point.x()) &&
               point.x() <= limits.high.value_or(point.x());
    };
    for (const Curve& curve : figure.curves) {
        if (figure.cropped || !curve.isData())
            continue;
        includeErrors(data.x, curve.xErrors);
        includeErrors(data.y, curve.yErrors);
        for (const QPointF point : curve.points)
            if (std::isfinite(point.x()) && std::isfinite(point.y()) && isWithinX(point)) {
                data.x.include(point.x());
                data.y.include(point.y());
            }
    }
    const double margin = figure.equalScale ? roundMarginShare : marginShare;
    const bool rows = !figure.y.names.isEmpty(); // they need no room to grow into
    const Span x = fitSpan(figure.x, data.x, shown ? &shown->x : nullptr, margin);
    const Span y = fitSpan(figure.y, data.y, shown && !rows ? &shown->y : nullptr, margin);
    return {withinLimits(x, figure.x.limits), withinLimits(y, figure.y.limits)};
}

QString valueWithUnit(const Axis& axis, double coordinate, int digits) {
    if (!axis.names.isEmpty())
        return axis.names.value(qRound64(coordinate));
    const long shift = axis.logarithmic ? std::lround(std::floor(coordinate)) : axis.exponent;
    const double reading =
        axis.logarithmic ? std::pow(10.0, coordinate - double(shift)) : coordinate;
    const QStringList parts = QString::number(reading, 'e', digits - 1).split('e');
    const double mantissa = parts.first().toDouble();
    const long power = parts.last().toLong() + shift;
    const QString text =
        reading == 0 ? QString("0")
        : isEverydayPower(power)
            ? QString::number(mantissa * std::pow(10.0, double(power)), 'g', std::max(digits, 6))
            : QString::number(mantissa, 'g', digits) + "×" + tenToThe(power);
    return withTrueMinus(axis.unit.isEmpty() ? text : text + " " + axis.unit);
}

} // namespace carom::ui
