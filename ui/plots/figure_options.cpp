#include "ui/plots/figure_options.h"

#include "core/model/error.h"
#include "ui/plots/axis_scale.h"

#include <QObject>

#include <fmt/format.h>

#include <cmath>

namespace carom::ui {
namespace {

void checkScale(const FigureOptions::Scale& scale, std::string_view axis) {
    const auto& [low, high] = scale.limits;
    if (low && high && !isDrawable({*low, *high}))
        throw InputError(say("the limits of {} are {} and {}, but the first must be clearly "
                             "below the second",
                             axis, *low, *high));
    if (scale.logarithmic && (low.value_or(1) <= 0 || high.value_or(1) <= 0))
        throw InputError(say("{} is logarithmic, so its limits must be above 0", axis));
}

/// Returns how many points of data are lost.
std::size_t makeLogarithmic(Figure& figure, Qt::Orientation orientation) {
    const bool isX = orientation == Qt::Horizontal;
    Axis& axis = isX ? figure.x : figure.y;
    const auto logOf = [exponent = double(axis.exponent)](double value) {
        return std::log10(std::max(value, 0.0)) + exponent;
    };
    std::size_t lost = 0;
    for (Curve& curve : figure.curves) {
        for (QPointF& point : curve.points) {
            double& value = isX ? point.rx() : point.ry();
            lost += curve.isData() && value <= 0 ? 1U : 0U;
            value = logOf(value);
        }
        for (Span& bar : isX ? curve.xErrors : curve.yErrors)
            bar = {logOf(bar.low), logOf(bar.high)};
        if (curve.style == Curve::Style::Bars) // they stand on 0
            curve.style = Curve::Style::Dots;
        if (curve.style >= Curve::Style::Area)
            std::erase_if(curve.points, [](QPointF at) { return !std::isfinite(at.x() + at.y()); });
    }
    axis = {axis.label, axis.unit, 0, true};
    figure.cropped = figure.equalScale = false;
    return lost;
}

void applyScale(Figure& figure, const FigureOptions::Scale& scale, Qt::Orientation orientation) {
    Axis& axis = orientation == Qt::Horizontal ? figure.x : figure.y;
    if (scale.logarithmic && (!axis.names.isEmpty() || !figure.y.names.isEmpty())) {
        addToCaption(figure, QObject::tr("This plot has no logarithmic form"));
    } else if (scale.logarithmic && !axis.logarithmic) {
        if (const std::size_t lost = makeLogarithmic(figure, orientation); lost > 0)
            addToCaption(figure, QObject::tr("Not shown: %1 at or below zero").arg(lost));
    }
    const auto coordinate = [&](std::optional<double> limit) -> std::optional<double> {
        const double at = axis.logarithmic ? std::log10(limit.value_or(NAN))
                                           : limit.value_or(NAN) / std::pow(10.0, axis.exponent);
        return std::isfinite(at) ? std::optional(at) : std::nullopt;
    };
    axis.limits = {coordinate(scale.limits.low), coordinate(scale.limits.high)};
}

} // namespace

void checkFigureOptions(const FigureOptions& options) {
    checkScale(options.x, "x");
    checkScale(options.y, "y");
}

Figure withOptions(Figure figure, const FigureOptions& options) {
    applyScale(figure, options.x, Qt::Horizontal);
    applyScale(figure, options.y, Qt::Vertical);
    figure.title = options.title;
    figure.equalScale = figure.equalScale || options.equalScale;
    return figure;
}

void addToCaption(Figure& figure, const QString& remark) {
    if (!figure.caption.contains(remark))
        figure.caption += (figure.caption.isEmpty() ? "" : ". ") + remark;
}

} // namespace carom::ui
