#include "ui/plots/plot_export.h"

#include "ui/plots/chart.h"
#include "ui/plots/plot_table.h"

namespace carom::ui {

QStringList plotNames(Experiment experiment) {
    QStringList names;
    for (const PlotKind& kind : plotKinds(experiment))
        names.append(kind.name);
    return names;
}

Picture plotPicture(const QString& name, const View& view) {
    return figurePicture(findPlot(name, view).make(view));
}

} // namespace carom::ui
