#include "ui/plots/held_runs.h"

#include "core/scene/parameter.h"
#include "ui/document/preset_words.h"
#include "ui/editor/lesson_names.h"
#include "ui/plots/trace_figure.h"
#include "ui/text/change_words.h"
#include "ui/text/plain_words.h"

#include <QObject>
#include <QStringList>

namespace carom::ui {
namespace {

/// "Big mass = 100 kg" for the first few values that differ, in the panel's words.
QStringList differences(const Scene& held, const Scene& live, const Secrets& secrets) {
    constexpr qsizetype mostNamed = 2;
    QStringList found;
    for (const Section& section : sections(held.experiment())) {
        const std::size_t shared = std::min(section.count(held), section.count(live));
        for (std::size_t index = 0; index < shared; ++index)
            for (const Parameter& parameter : section.parameters) {
                const Address address{&section, &parameter, index};
                if (parameter.kind == Parameter::Kind::Markdown ||
                    parameter.kind == Parameter::Kind::Names ||
                    (parameter.chosen && !parameter.chosen(held, index)))
                    continue;
                // A fill's speed stays stored while its temperature takes its place.
                const bool replaced =
                    section.key == "fill" && parameter.chosen && !parameter.chosen(live, index);
                if (!replaced && address.get(held) == address.get(live))
                    continue;
                if (section.key == "change") {
                    const ChangeWords words = ChangeWords::of(held, held.balls().changes[index]);
                    const bool hidden = words.address && secrets.hides(*words.address);
                    return found << QObject::tr("%1 = %2 at %3 s")
                                        .arg(words.what, hidden ? QStringLiteral("?") : words.value,
                                             valueWords(held.balls().changes[index].time));
                }
                const QString value = QString::fromStdString(valueText(address.get(held)));
                if (parameter.kind == Parameter::Kind::Line && !value.isEmpty())
                    return {secrets.masked(PresetWords(held).shown(
                        value.toStdString()))}; // the title of another scene altogether
                if (parameter.kind != Parameter::Kind::Line)
                    found.append(controlLabel(held, address) + " = " +
                                 (secrets.hides(address)
                                      ? "?"
                                      : valueWords(address.get(held), parameter.unit)));
                if (found.size() == mostNamed)
                    return found;
            }
    }
    return found;
}

} // namespace

QString heldName(const HeldRuns& held, std::size_t run, const Scene& live, const Secrets& secrets) {
    const QStringList changed = differences(*held[run]->script.scene, live, secrets);
    return changed.isEmpty() ? QObject::tr("Held %1").arg(run + 1) : changed.join(", ");
}

std::vector<Curve> heldCurves(const HeldRuns& held, const PlotKind& plot, const Figure& figure,
                              const Scene& live, const Secrets& secrets) {
    std::vector<Curve> curves;
    if (!figure.y.names.isEmpty())
        return curves; // rows show the present alone
    for (std::size_t run = 0; run < held.size(); ++run) {
        const Scene& scene = *held[run]->script.scene;
        if (scene.experiment() != live.experiment())
            continue;
        const QString name = heldName(held, run, live, secrets);
        Figure earlier = plot.make(*held[run]);
        std::erase_if(earlier.curves, [](const Curve& curve) { return !curve.isData(); });
        // The live curves explain the colours, so one entry in the legend serves the run.
        const bool several = earlier.curves.size() > 1;
        if (several)
            curves.push_back({name, Curve::Style::Guide, Grey, {}, {}, int(run) + 1});
        for (Curve& curve : earlier.curves) {
            curve.inLegend = !several;
            curve.share = Curve::Share::All;
            shiftDecimals(curve, earlier.x.exponent - figure.x.exponent,
                          earlier.y.exponent - figure.y.exponent);
            curve.name = curve.name.isEmpty() ? name : curve.name + ", " + name;
            curve.dashes = int(run) + 1;
            // Where colours tell a run's curves apart, dashes alone tell the runs apart.
            if (!several || curve.style == Curve::Style::Dots)
                curve.colour = heldColours.at(run);
            if (curve.style == Curve::Style::Bars)
                curve.style = Curve::Style::Points;
            curves.push_back(std::move(curve));
        }
    }
    return curves;
}

} // namespace carom::ui
