#include "ui/studies/sweep_figure.h"

#include "core/measure/theory.h"
#include "core/model/error.h"
#include "core/model/number_parser.h"
#include "ui/plots/axis_scale.h"
#include "ui/plots/figure_options.h"
#include "ui/plots/measured_figures.h"
#include "ui/plots/rounding.h"
#include "ui/text/labels.h"
#include "ui/text/value_text.h"

#include <array>
#include <cmath>
#include <numbers>

namespace carom::ui {
namespace {

using measure::unknown;

/// A number of any size; NaN for none.
struct Magnitude {
    double value = unknown; ///< infinite or zero past a double's range
    double log10 = unknown; ///< of its size
    double error = unknown;

    static Magnitude of(const Number& number) { return {number.value(), log10Of(number)}; }
    static Magnitude ofDouble(double value) { return {value, std::log10(std::abs(value))}; }
    static Magnitude tenTo(double power) { return {std::pow(10.0, power), power}; }
    [[nodiscard]] Magnitude reciprocal() const {
        return {1 / value, -log10, error / value / value};
    }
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

/// A choice speaks for itself.
QString curveName(const Varied& varied, std::size_t index) {
    const Input& value = varied.values[index];
    const bool isFlag = value.spelling == "true" || value.spelling == "false";
    if (!varied.numeric && !isFlag && varied.unit.isEmpty())
        return value.label;
    return QStringLiteral("%1 = %2 %3").arg(varied.label, value.label, varied.unit).trimmed();
}

/// Which of each varied value's values a row has. The last one changes fastest.
std::vector<std::size_t> choicesOfRow(std::span<const Varied> varied, std::size_t row) {
    std::vector<std::size_t> choices(varied.size());
    for (std::size_t which = varied.size(); which-- > 0; row /= varied[which].values.size())
        choices[which] = row % varied[which].values.size();
    return choices;
}

/// What one axis shows of every row.
class Reading {
public:
    Reading(std::span<const Varied> varied, std::span<const SummaryField> fields,
            std::span<const ResultRow> rows, const SweepAxis& wanted)
        : axis{{}, {}, 0, wanted.logarithmic}, reciprocal_(wanted.reciprocal) {
        const auto field = std::ranges::find(fields, wanted.key, &SummaryField::key);
        if (field != fields.end() && isPlottable(*field))
            readResult(fields, rows, *field);
        else
            readInput(varied, rows.size(), wanted.key);
        if (reciprocal_) {
            axis.label = "1 / " + axis.label;
            axis.unit = reciprocalUnit(axis.unit);
        }
        if (axis.logarithmic &&
            std::ranges::any_of(values, [](Magnitude one) { return one.value < 0; }))
            axis.label = "|" + axis.label + "|";
    }

    [[nodiscard]] double coordinate(Magnitude one) const {
        return axis.logarithmic ? one.log10
               : axis.exponent == 0
                   ? one.value
                   : std::copysign(std::pow(10.0, one.log10 - double(axis.exponent)), one.value);
    }

    /// Empty without an error.
    [[nodiscard]] Span errorBar(Magnitude one) const {
        if (!(one.error > 0))
            return {};
        const double middle = axis.logarithmic ? std::abs(one.value) : one.value;
        const double low =
            axis.logarithmic ? std::max(0.0, middle - one.error) : middle - one.error;
        return {coordinate(Magnitude::ofDouble(low)),
                coordinate(Magnitude::ofDouble(middle + one.error))};
    }

    Axis axis;
    std::size_t input = 0;        ///< the varied value that it shows, if it shows one
    std::size_t withoutError = 0; ///< values of a result that should have one
    std::vector<Magnitude> values;
    std::vector<Magnitude> theory; ///< empty if the result has none

private:
    static QString reciprocalUnit(const QString& unit) {
        if (unit.startsWith("1/"))
            return unit.mid(2);
        if (unit.contains('/'))
            return unit.section('/', 1) + '/' + unit.section('/', 0, 0);
        return unit.isEmpty() ? unit : "1/" + unit;
    }

    [[nodiscard]] Magnitude shown(Magnitude one) const {
        return reciprocal_ ? one.reciprocal() : one;
    }

    void chooseExponent(std::span<const Magnitude> all) {
        Span decades;
        for (const Magnitude& value : all)
            if (std::isfinite(value.log10))
                decades.include(value.log10);
        constexpr double plainDecades = 250;
        if (!axis.logarithmic && !decades.isEmpty() && std::abs(decades.high) > plainDecades)
            axis.exponent = std::lround(decades.high);
    }

    void readResult(std::span<const SummaryField> fields, std::span<const ResultRow> rows,
                    const SummaryField& field) {
        axis.label = shownText(field.label);
        axis.unit = toQString(field.unit);
        const auto columnOf = [&](const std::string& key) {
            return std::ranges::find(fields, key, &SummaryField::key) - fields.begin();
        };
        const qsizetype own = columnOf(field.key);
        const qsizetype errors = columnOf(measure::errorKey(field.key));
        const qsizetype predictions = columnOf(measure::theoryKey(field.key));
        for (const ResultRow& row : rows) {
            Magnitude one = resultMagnitude(row.results.value(own));
            one.error = resultMagnitude(row.results.value(errors)).value;
            values.push_back(shown(one));
            if (errors < std::ssize(fields) && std::isfinite(one.value) && std::isnan(one.error))
                ++withoutError;
            if (predictions < std::ssize(fields))
                theory.push_back(shown(resultMagnitude(row.results.value(predictions))));
        }
        chooseExponent(values);
    }

    void readInput(std::span<const Varied> varied, std::size_t rows, const std::string& key) {
        for (std::size_t which = 0; which < varied.size(); ++which)
            input = varied[which].variation.key == key ? which : input;
        const Varied& own = varied[input];
        axis = {own.label, own.unit, 0, axis.logarithmic && own.numeric};
        reciprocal_ = reciprocal_ && own.numeric;
        std::vector<Magnitude> all;
        for (const Input& value : own.values) {
            all.push_back(own.numeric ? shown(inputMagnitude(value.spelling.toStdString()))
                                      : Magnitude::ofDouble(double(all.size())));
            if (!own.numeric)
                axis.names.append(value.label);
        }
        chooseExponent(all);
        for (const Magnitude one : all) // so that the axis holds still while rows come in
            if (std::isfinite(coordinate(one)))
                axis.atLeast.include(coordinate(one));
        if (!own.numeric)
            axis.atLeast = {-0.5, double(all.size()) - 0.5};
        for (std::size_t row = 0; row < rows; ++row)
            values.push_back(all[choicesOfRow(varied, row)[input]]);
    }

    bool reciprocal_;
};

/// The rows of one curve.
struct Series {
    QString name;
    std::vector<std::size_t> rows = {};
};

std::vector<Series> seriesOf(std::span<const Varied> varied, std::size_t along, std::size_t rows) {
    std::vector<Series> all;
    for (std::size_t row = 0; row < rows; ++row) {
        const std::vector<std::size_t> choices = choicesOfRow(varied, row);
        std::size_t index = 0;
        for (std::size_t which = 0; which < varied.size(); ++which)
            if (which != along)
                index = index * varied[which].values.size() + choices[which];
        if (index == all.size()) {
            QStringList names;
            for (std::size_t which = 0; which < varied.size(); ++which)
                if (which != along)
                    names.append(curveName(varied[which], choices[which]));
            all.push_back({names.join(", ")});
        }
        all[index].rows.push_back(row);
    }
    return all;
}

Curve dataCurve(const Series& series, const Reading& x, const Reading& y, std::size_t index) {
    constexpr std::array<std::size_t, 7> order{Blue, Orange, Green, Pink, Red, Pale, Grey};
    Curve curve{series.name, x.axis.names.isEmpty() ? Curve::Style::Points : Curve::Style::Dots,
                order[index % order.size()]};
    curve.dashes = int(index / order.size());
    for (const std::size_t row : series.rows) {
        curve.points.emplace_back(x.coordinate(x.values[row]), y.coordinate(y.values[row]));
        curve.xErrors.push_back(x.errorBar(x.values[row]));
        curve.yErrors.push_back(y.errorBar(y.values[row]));
    }
    for (std::vector<Span>* bars : {&curve.xErrors, &curve.yErrors})
        if (std::ranges::all_of(*bars, &Span::isEmpty))
            bars->clear();
    return curve;
}

/// Through each run's own value of it, or smoothly where it depends on x alone.
std::optional<Curve> theoryCurve(const Series& series, const Reading& x, const Reading& y,
                                 const SweepPlot& plot) {
    const bool published = plot.y.key == "compressibility" || plot.y.key == "g_contact";
    Curve curve{published ? QObject::tr("Kolafa and Rottner") : QObject::tr("Enskog"),
                Curve::Style::Dashes, Red};
    Span known;
    for (const std::size_t row : series.rows)
        if (!y.theory.empty() && std::isfinite(y.theory[row].value)) {
            curve.points.emplace_back(x.coordinate(x.values[row]), y.coordinate(y.theory[row]));
            known.include(x.values[row].value);
        }
    if (curve.points.empty() || !x.axis.names.isEmpty())
        return std::nullopt;
    if (published && plot.x.key == "area_fraction" && !plot.x.reciprocal && !plot.y.reciprocal) {
        const auto law = [&](double fraction) {
            const measure::HardDiscs gas{1, 1, 4 * fraction / std::numbers::pi};
            return plot.y.key == "g_contact" ? gas.contactValue() : gas.compressibility();
        };
        curve.points.clear();
        for (const Vec2 point : measure::graphOf(law, known.low, known.high))
            curve.points.emplace_back(x.coordinate(Magnitude::ofDouble(point.x)),
                                      y.coordinate(Magnitude::ofDouble(point.y)));
    }
    return curve;
}

/// A power law is a line through the logarithms.
std::optional<std::pair<SweepFit, Curve>> fitted(const Series& series, const Reading& x,
                                                 const Reading& y, Fit fit) {
    const bool power = fit == Fit::Power;
    std::vector<measure::DataPoint> points;
    Span span;
    for (const std::size_t row : series.rows) {
        const Magnitude across = x.values[row];
        const Magnitude up = y.values[row];
        const measure::DataPoint point =
            power ? measure::DataPoint{across.log10, up.log10,
                                       up.error / std::abs(up.value) / std::numbers::ln10}
                  : measure::DataPoint{across.value, up.value, up.error};
        if (std::isfinite(point.x + point.y))
            span.include(points.emplace_back(point).x);
    }
    const auto line = measure::fitLine(std::move(points));
    if (!line || fit == Fit::None || !x.axis.names.isEmpty() || !y.axis.names.isEmpty())
        return std::nullopt;

    Curve curve{{}, Curve::Style::Dashes};
    const auto magnitudeOf = power ? Magnitude::tenTo : Magnitude::ofDouble;
    const auto law = [&](double at) { return line->intercept.value + line->slope.value * at; };
    for (const Vec2 point : measure::graphOf(law, span.low, span.high))
        curve.points.emplace_back(x.coordinate(magnitudeOf(point.x)),
                                  y.coordinate(magnitudeOf(point.y)));
    SweepFit found{series.name, line->slope, line->intercept, line->reducedChiSquared};
    if (power) {
        const double factor = std::pow(10.0, line->intercept.value);
        found.intercept = {factor, factor * std::numbers::ln10 * line->intercept.error};
    }
    return std::pair(found, curve);
}

QString fitWords(const SweepFit& found, Fit fit) {
    const QString words = (fit == Fit::Power ? QObject::tr("exponent %1, factor %2")
                                             : QObject::tr("slope %1, intercept %2"))
                              .arg(estimateLabel(found.slope), estimateLabel(found.intercept));
    return std::isfinite(found.reducedChiSquared)
               ? QObject::tr("%1, reduced χ² %2").arg(words, valueLabel(found.reducedChiSquared, 2))
               : words;
}

} // namespace

bool isPlottable(const SummaryField& field) {
    return field.spells.empty() &&
           (field.kind == SummaryField::Kind::Number || field.kind == SummaryField::Kind::Digits);
}

SweepFigure sweepFigure(std::span<const Varied> varied, std::span<const SummaryField> fields,
                        std::span<const ResultRow> rows, const SweepPlot& plot) {
    const Reading x(varied, fields, rows, plot.x);
    const Reading y(varied, fields, rows, plot.y);
    const std::vector<Series> all = seriesOf(varied, x.input, rows.size());
    SweepFigure result{{x.axis, y.axis}, {}};
    Figure& figure = result.figure;
    std::vector<Curve> guides;
    std::size_t missing = 0;
    bool theoryNamed = false;
    for (const Series& series : all) {
        Curve& curve = figure.curves.emplace_back(dataCurve(series, x, y, figure.curves.size()));
        for (const QPointF point : curve.points)
            missing += std::isfinite(point.x() + point.y()) ? 0U : 1U;
        const std::size_t guidesBefore = guides.size();
        if (auto fit = fitted(series, x, y, plot.fit)) {
            Curve& line = guides.emplace_back(std::move(fit->second));
            line.colour = curve.colour;
            if (all.size() == 1)
                line.name = QObject::tr("Fitted %1").arg(fitWords(fit->first, plot.fit));
            else
                curve.name += ": " + fitWords(fit->first, plot.fit);
            result.fits.push_back(std::move(fit->first));
        }
        if (std::optional<Curve> theory = theoryCurve(series, x, y, plot)) {
            theory->inLegend = !std::exchange(theoryNamed, true);
            for (const QPointF point : theory->points)
                if (std::isfinite(point.y()))
                    figure.y.atLeast.include(point.y());
            guides.push_back(std::move(*theory));
        }
        if (guides.size() > guidesBefore) // a line of its own would hide them
            curve.style = Curve::Style::Dots;
    }
    std::ranges::move(guides, std::back_inserter(figure.curves));

    if (missing > 0)
        figure.caption = (figure.x.logarithmic || figure.y.logarithmic
                              ? QObject::tr("Not shown: %1 with no value, or zero")
                              : QObject::tr("Not shown: %1 with no value"))
                             .arg(missing);
    if (y.withoutError > 0)
        addToCaption(figure,
                     QObject::tr("Too short for an error bar: %1 of the runs").arg(y.withoutError));
    if (plot.fit != Fit::None && result.fits.size() < all.size())
        addToCaption(figure, QObject::tr("A fit needs numbers at two or more x"));
    if (plot.y.key == "energy_drift" && !plot.y.logarithmic && !plot.y.reciprocal &&
        figure.y.exponent == 0 && missing < rows.size())
        figure.roundingLevel = doubleRounding;
    return result;
}

} // namespace carom::ui
