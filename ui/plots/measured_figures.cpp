#include "ui/plots/measured_figures.h"

#include "core/measure/profile.h"
#include "core/measure/recent.h"
#include "ui/plots/figure_options.h"
#include "ui/plots/trace_figure.h"
#include "ui/text/labels.h"
#include "ui/text/value_text.h"

#include <array>

namespace carom::ui {
namespace {

Axis columnAxis(const measure::Column& column) {
    Axis axis{shownText(column.label), toQString(column.unit)};
    axis.atLeast = {0, 0};
    return axis;
}

Curve expectedCurve(const measure::Expectation& expected, std::size_t colour) {
    Curve curve{shownText(expected.name),
                expected.points.size() == 1 ? Curve::Style::Marker : Curve::Style::Dashes, colour};
    for (const Vec2 point : expected.points)
        curve.points.emplace_back(point.x, point.y);
    return curve;
}

} // namespace

std::vector<MeasuredPlot> measuredPlots() {
    std::vector<MeasuredPlot> all;
    for (const measure::MeasurementKind& kind : measure::measurementKinds())
        for (const measure::TablePlot& plot : kind.plots)
            all.push_back({&kind, &plot});
    return all;
}

std::optional<MeasuredPlot> findMeasuredPlot(const QString& name) {
    for (const MeasuredPlot& one : measuredPlots())
        if (toQString(one.plot->name) == name)
            return one;
    return std::nullopt;
}

Figure measuredFigure(const MeasuredPlot& which, const measure::Findings& findings) {
    const measure::Table& table = *findings.findTable(which.kind->name());
    const std::size_t first = std::max<std::size_t>(which.plot->column, 1);
    const std::size_t last = which.plot->column > 0 ? first : table.columns.size() - 1;
    Figure figure{columnAxis(table.columns[0]), columnAxis(table.columns[first])};

    if (table.columns[0].key == "time") // which starts after the warm-up
        figure.x.atLeast = {};

    constexpr std::array<std::size_t, 7> order{Blue, Orange, Green, Pink, Red, Pale, Grey};
    const bool bars = which.plot->style == measure::TablePlot::Style::Bars;
    for (std::size_t index = first; index <= last; ++index) {
        const measure::Column& column = table.columns[index];
        Curve curve{first == last ? QObject::tr("Measured") : shownText(column.label),
                    bars ? Curve::Style::Bars : Curve::Style::Line,
                    order[(index - first) % order.size()]};
        curve.dashes = int((index - first) / order.size());
        for (std::size_t row = 0; row < column.values.size(); ++row)
            curve.points.emplace_back(table.columns[0].values[row], column.values[row]);
        figure.curves.push_back(std::move(curve));
    }
    for (std::size_t colour = Red; const measure::Expectation& expected : table.expected)
        if (expected.column == first) {
            const Curve& curve =
                figure.curves.emplace_back(expectedCurve(expected, std::exchange(colour, Grey)));
            for (const QPointF point : curve.points)
                if (std::isfinite(point.y()))
                    figure.y.atLeast.include(point.y());
        }

    if (const auto& result = which.kind->result) {
        const measure::Estimate found{findings.valueOf(result->key),
                                      findings.valueOf(measure::errorKey(result->key))};
        if (std::isfinite(found.value))
            figure.caption =
                QStringLiteral("%1: %2 %3")
                    .arg(shownText(result->label), estimateLabel(found), toQString(result->unit))
                    .trimmed();
    }
    if (!table.note.empty())
        addToCaption(figure, shownText(table.note));
    return figure;
}

QString estimateLabel(measure::Estimate estimate) {
    constexpr long errorDigits = 2;
    constexpr double mostDigits = 12;
    if (!std::isnormal(estimate.error) || !std::isfinite(estimate.value))
        return valueLabel(estimate.value);
    const double digits = std::floor(std::log10(std::abs(estimate.value))) -
                          std::floor(std::log10(estimate.error)) + errorDigits;
    return valueLabel(estimate.value, std::lround(std::clamp(digits, 1.0, mostDigits))) + " ± " +
           valueLabel(estimate.error, errorDigits);
}

PlotKind liveProfile(const QString& name) {
    const MeasuredPlot which = findMeasuredPlot(name).value();
    const auto make = [which](const View& view) {
        const balls::Axis along =
            which.kind->name() == "profile-x" ? balls::Axis::X : balls::Axis::Y;
        measure::Findings findings{{}, {measure::profileOf(view.frame.balls(), along)}};
        findings.tables[0].name = which.kind->name();
        Figure figure = measuredFigure(which, findings);
        figure.curves[0].style = Curve::Style::Points;
        return figure;
    };
    const auto isCrowd = [](const View& view) {
        constexpr std::size_t fewestForProfile = 100;
        return view.frame.balls().balls.size() >= fewestForProfile;
    };
    return {name, translated(which.plot->title), make, true, isCrowd};
}

Figure recentPressure(const View& view) {
    const Trace& trace = *view.trace;
    Figure figure{channelAxis(trace, "time"),
                  channelAxis(trace, "pressure", QObject::tr("Pressure"))};
    figure.y.atLeast = {0, 0};
    Curve mean = channelCurve(trace, "time", "pressure", figure);
    mean.name = QObject::tr("Since the start");
    mean.colour = Grey;
    const double window = measure::defaultWindow(mean.points.empty() ? 0 : mean.points.back().x());
    Curve recent{QObject::tr("Over the last %1 s").arg(valueLabel(window, 2)), Curve::Style::Line,
                 Blue};
    measure::RecentRate rate(window);
    for (const QPointF point : mean.points) {
        rate.add(point.x(), point.x() > 0 ? point.x() * point.y() : 0);
        recent.points.emplace_back(point.x(), rate.value());
    }
    figure.curves = {std::move(recent), std::move(mean)};
    return figure;
}

} // namespace carom::ui
