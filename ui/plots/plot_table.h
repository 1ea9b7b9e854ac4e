#pragma once

#include "ui/document/secrets.h"
#include "ui/plots/figure.h"
#include "ui/worker/view.h"

#include <functional>
#include <span>

namespace carom::ui {

/// Side by side in the window.
inline constexpr qsizetype mostShownPlots = 4;

/// One of the plots that an experiment offers.
struct PlotKind {
    QString name; ///< as `--plot` takes it
    QString title;
    std::function<Figure(const View&)> make;
    bool readsFrame = false; ///< otherwise it changes only with the trace
    /// Whether the chooser offers it for this view; unset for always.
    bool (*suits)(const View&) = nullptr;
};

std::vector<PlotKind> blockPlots();
std::vector<PlotKind> ballPlots();
/// Those that its editor lists.
std::span<const PlotKind> plotKinds(Experiment experiment);

/// A row of the table, or for a name spelt "y:x" one channel against another. Throws InputError
/// that lists the names.
PlotKind findPlot(const QString& name, const View& view);

/// None if the figure gives nothing away; otherwise an empty one that says why.
std::optional<Figure> standInFor(const Figure& figure, const QString& name, const Secrets& secrets);

} // namespace carom::ui
