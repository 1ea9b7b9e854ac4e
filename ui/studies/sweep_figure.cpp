#include "ui/studies/sweep_figure.h"

#include "core/model/error.h"
#include "core/model/number_parser.h"
#include "ui/plots/axis_scale.h"
#include "ui/plots/rounding.h"
#include "ui/text/labels.h"

#include <QLineF>

#include <array>
#include <cmath>

namespace carom::ui {
namespace {

constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

/// A number of any size; NaN for none.
struct Magnitude {
    double value = noValue; ///< infinite or zero past a double's range
    double log10 = noValue; ///< of its size

    static Magnitude of(const Number& number) { return {number.value(), log10Of(number)}; }
};

Magnitude inputMagnitude(const std::string& text) {
    try {
        return Magnitude::of(Number::parse(text));
    } catch (const InputError&) {
        return {}; // that row has failed, and the table says why
    }
}

Magnitude resultMagnitude(const QString& text) {
    if (text.isEmpty())
        return {};
    bool fits = false;
    const double value = text.toDouble(&fits);
    return Magnitude::of(fits ? Number(value)
                              : Number::rounded(parseOwnDecimal(text.toStdString())));
}

/// Coordinates along an axis, which is given the exponent that they need.
std::vector<double> coordinates(const std::vector<Magnitude>& values, Axis& axis) {
    Span decades;
    for (const Magnitude& value : values)
        if (std::isfinite(value.log10))
            decades.include(value.log10);
    constexpr double plainDecades = 250;
    if (!axis.logarithmic && !decades.isEmpty() && std::abs(decades.high) > plainDecades)
        axis.exponent = std::lround(decades.high);
    if (axis.logarithmic &&
        std::ranges::any_of(values, [](Magnitude one) { return one.value < 0; }))
        axis.label = "|" + axis.label + "|";
    std::vector<double> along;
    along.reserve(values.size());
    for (const Magnitude& one : values)
        along.push_back(
            axis.logarithmic ? one.log10
            : axis.exponent == 0
                ? one.value
                : std::copysign(std::pow(10.0, one.log10 - double(axis.exponent)), one.value));
    return along;
}

/// The least-squares line, from the least x to the greatest; none without two different x.
std::optional<QLineF> fitLine(std::vector<QPointF> points) {
    std::erase_if(points, [](QPointF point) { return !std::isfinite(point.x() + point.y()); });
    QPointF mean;
    Span span;
    for (const QPointF point : points) {
        mean += point / double(points.size());
        span.include(point.x());
    }
    if (!(span.width() > 0))
        return std::nullopt;
    double covariance = 0;
    double variance = 0;
    for (const QPointF point : points) {
        covariance += (point.x() - mean.x()) * (point.y() - mean.y());
        variance += (point.x() - mean.x()) * (point.x() - mean.x());
    }
    const auto at = [&](double x) {
        return QPointF(x, mean.y() + (x - mean.x()) * covariance / variance);
    };
    return QLineF(at(span.low), at(span.high));
}

/// A choice speaks for itself.
QString curveName(const Varied& varied, std::size_t index) {
    const Input& value = varied.values[index];
    const bool isFlag = value.spelling == "true" || value.spelling == "false";
    if (!varied.numeric && !isFlag && varied.unit.isEmpty())
        return value.label;
    return QStringLiteral("%1 = %2 %3").arg(varied.label, value.label, varied.unit).trimmed();
}

void addFits(Figure& figure) {
    std::vector<Curve> fits;
    for (Curve& curve : figure.curves)
        if (const auto line = fitLine(curve.points)) {
            const QString slope = QObject::tr("slope %1").arg(line->dy() / line->dx(), 0, 'f', 3);
            Curve& fit = fits.emplace_back(
                Curve{{}, Curve::Style::Dashes, curve.colour, {line->p1(), line->p2()}});
            if (figure.curves.size() == 1)
                fit.name = QObject::tr("Fitted %1").arg(slope);
            else
                curve.name += ": " + slope;
        }
    figure.curves.insert(figure.curves.end(), fits.begin(), fits.end());
}

} // namespace

Figure sweepFigure(std::span<const Varied> varied, std::span<const ResultRow> rows,
                   const SweepPlot& plot) {
    const Varied& first = varied.front();
    const bool numeric = first.numeric;
    Figure figure{{first.label, first.unit, 0, plot.logX && numeric},
                  {toQString(plot.quantity.label), toQString(plot.quantity.unit), 0, plot.logY}};

    std::vector<Magnitude> inputs;
    for (const Input& value : first.values) {
        inputs.push_back(numeric ? inputMagnitude(value.spelling.toStdString())
                                 : Magnitude::of(double(inputs.size())));
        if (!numeric)
            figure.x.names.append(value.label);
    }
    const std::vector<double> xs = coordinates(inputs, figure.x);
    for (const double x : xs) // so that the axis holds still while rows come in
        if (std::isfinite(x))
            figure.x.atLeast.include(x);
    if (!numeric)
        figure.x.atLeast = {-0.5, double(xs.size()) - 0.5};

    std::vector<Magnitude> results;
    results.reserve(rows.size());
    for (const ResultRow& row : rows)
        results.push_back(resultMagnitude(row.results.value(plot.result)));
    const std::vector<double> ys = coordinates(results, figure.y);

    const Varied* second = varied.size() > 1 ? &varied[1] : nullptr;
    const std::size_t curves = second != nullptr ? second->values.size() : 1;
    constexpr std::array<std::size_t, 7> order{Blue, Orange, Green, Pink, Red, Pale, Grey};
    for (std::size_t index = 0; index < curves; ++index)
        figure.curves.push_back({second != nullptr ? curveName(*second, index) : QString(),
                                 numeric ? Curve::Style::Points : Curve::Style::Dots,
                                 order[index % order.size()],
                                 {},
                                 {},
                                 int(index / order.size())});
    std::size_t missing = 0;
    for (std::size_t row = 0; row < ys.size(); ++row) {
        const QPointF point =
            figure.curves[row % curves].points.emplace_back(xs[row / curves], ys[row]);
        missing += std::isfinite(point.x() + point.y()) ? 0U : 1U;
    }
    if (missing > 0)
        figure.caption =
            (figure.x.logarithmic || plot.logY ? QObject::tr("Not shown: %1 with no value, or zero")
                                               : QObject::tr("Not shown: %1 with no value"))
                .arg(missing);
    if (plot.quantity.key == "energy_drift" && !plot.logY && figure.y.exponent == 0 &&
        missing < ys.size())
        figure.roundingLevel = doubleRounding;
    if (figure.x.logarithmic && figure.y.logarithmic)
        addFits(figure);
    return figure;
}

} // namespace carom::ui
