#include "ui/plots/plot_export.h"

#include "core/run/run.h"
#include "ui/plots/chart.h"
#include "ui/plots/plot_table.h"
#include "ui/plots/rounding.h"

namespace carom::ui {

QStringList plotNames(Experiment experiment) {
    QStringList names;
    for (const PlotKind& kind : plotKinds(experiment))
        names.append(kind.name);
    return names;
}

void checkChannelPair(const QString& name, Experiment experiment) {
    const Run run(Script::of(Scene::of(experiment)));
    View view;
    view.script = run.script();
    view.trace = std::make_shared<Trace>(run.engine().channels());
    findPlot(name, view);
}

Picture plotPicture(const QString& name, const View& view, const Secrets& secrets) {
    const Figure figure = withRoundingExplained(findPlot(name, view).make(view));
    return figurePicture(standInFor(figure, name, secrets).value_or(figure));
}

} // namespace carom::ui
