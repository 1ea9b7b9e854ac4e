#include "app/cli/sweep_plots.h"

#include "app/cli/drawing.h"
#include "app/cli/terminal.h"
#include "core/measure/measurement.h"
#include "core/model/error.h"
#include "core/model/user_text.h"
#include "ui/plots/rounding.h"

#include <fmt/ranges.h>

namespace carom::cli {
namespace {

/// A plot keeps every row.
constexpr double mostPlottedRuns = 100'000;

ui::Fit fitArgument(const Argument& text) {
    if (!text)
        return ui::Fit::None;
    const std::string word = lowerCase(*text);
    if (word != "line" && word != "power")
        throw InputError(fmt::format("--fit is {}, but must be line or power", inQuotes(*text)));
    return word == "line" ? ui::Fit::Line : ui::Fit::Power;
}

std::string estimateText(measure::Estimate estimate) {
    return fmt::format("{:.7g}", estimate.value) +
           (std::isfinite(estimate.error) ? fmt::format(" ± {:.2g}", estimate.error) : "");
}

std::string fitText(const std::string& plot, const ui::SweepFit& fit, ui::Fit kind) {
    const bool power = kind == ui::Fit::Power;
    return fmt::format("{}{}{}: {} {}, {} {}{}\n", plot, fit.curve.isEmpty() ? "" : ", ",
                       fit.curve.toStdString(), power ? "exponent" : "slope",
                       estimateText(fit.slope), power ? "factor" : "intercept",
                       estimateText(fit.intercept),
                       std::isfinite(fit.reducedChiSquared)
                           ? fmt::format(", reduced chi-squared {:.3g}", fit.reducedChiSquared)
                           : "");
}

} // namespace

SweepPlots::SweepPlots(const SweepArguments& arguments, const Sweep& sweep, Outputs& outputs)
    : look_(arguments.figures), fields_(summaryFields(blankSummary(sweep.scene, sweep.options))) {
    if (arguments.figures.plots.empty())
        return;
    double runs = 1;
    for (const Variation& variation : sweep.variations)
        runs *= static_cast<double>(variation.values.size());
    if (runs > mostPlottedRuns)
        throw InputError(
            fmt::format("--plot: {} runs are past the limit of 100,000 in a plot", runs));
    for (const Variation& variation : sweep.variations)
        varied_.push_back(ui::variedOf(sweep.scene, variation));
    for (const std::string& argument : arguments.figures.plots) {
        PlotRequest request(argument, outputs);
        const std::string_view name = request.name;
        const std::size_t colon = name.find(':');
        const std::string_view x = colon != std::string_view::npos
                                       ? name.substr(colon + 1)
                                       : std::string_view(sweep.variations.front().key);
        ui::SweepPlot plot{axisOf(name.substr(0, colon), arguments.figures.logY),
                           axisOf(x, arguments.figures.logX), fitArgument(arguments.fit)};
        plots_.emplace_back(std::move(request), std::move(plot));
    }
}

ui::SweepAxis SweepPlots::axisOf(std::string_view text, bool logarithmic) const {
    constexpr std::string_view oneOver = "1/";
    const bool reciprocal = text.starts_with(oneOver);
    text.remove_prefix(reciprocal ? oneOver.size() : 0);
    std::vector<std::string_view> keys;
    keys.reserve(varied_.size() + fields_.size());
    for (const ui::Varied& varied : varied_)
        keys.emplace_back(varied.variation.key);
    for (const SummaryField& field : fields_)
        if (ui::isPlottable(field))
            keys.emplace_back(field.key);
    auto key = std::ranges::find(keys, text);
    if (key == keys.end())
        key = std::ranges::find(keys, lowerCase(text), lowerCase);
    if (key != keys.end())
        return {std::string(*key), reciprocal, logarithmic};
    for (const measure::MeasurementKind& kind : measure::measurementKinds())
        if (kind.result && kind.result->key == lowerCase(text))
            throw InputError(fmt::format("--plot: {} needs --measure {}", text, kind.name()));
    throw InputError(fmt::format("--plot: the sweep has no column of numbers named {}; choose one "
                                 "of these, or 1/ before it: {}",
                                 inQuotes(text), fmt::join(keys, ", ")));
}

void SweepPlots::take(const SweepRow& row) {
    if (!plots_.empty())
        rows_.push_back(ui::resultRow({}, row.summary, row.failure, fields_));
}

std::string SweepPlots::write() const {
    if (plots_.empty())
        return {};
    const auto application = startDrawing();
    std::string fitLines;
    for (const auto& [request, plot] : plots_) {
        auto [figure, fits] = ui::sweepFigure(varied_, fields_, rows_, plot);
        if (!figure.caption.isEmpty())
            tell(request.name + ": " + figure.caption.toStdString());
        request.write(ui::withRoundingExplained(std::move(figure)), look_);
        for (const ui::SweepFit& fit : fits)
            fitLines += fitText(request.name, fit, plot.fit);
    }
    return fitLines;
}

} // namespace carom::cli
