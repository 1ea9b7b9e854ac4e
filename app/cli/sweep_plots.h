#pragma once

#include "app/cli/figures.h"
#include "ui/studies/sweep_figure.h"

namespace carom::cli {

/// The figures and fits of `sweep --plot`.
class SweepPlots {
public:
    /// Opens the files. Throws InputError.
    SweepPlots(const SweepArguments& arguments, const Sweep& sweep, Outputs& outputs);

    void take(const SweepRow& row);
    /// Draws them all, and returns a line on each fit.
    std::string write() const;

private:
    [[nodiscard]] ui::SweepAxis axisOf(std::string_view text, bool logarithmic) const;

    FigureLook look_;
    std::vector<ui::Varied> varied_;
    std::vector<SummaryField> fields_;
    std::vector<std::pair<PlotRequest, ui::SweepPlot>> plots_;
    std::vector<ui::ResultRow> rows_;
};

} // namespace carom::cli
