#include "ui/editor/lesson_names.h"

#include "core/model/error.h"
#include "core/model/user_text.h"
#include "ui/document/preset_words.h"
#include "ui/document/secrets.h"
#include "ui/plots/plot_export.h"
#include "ui/text/labels.h"
#include "ui/text/plain_words.h"

namespace carom::ui {
namespace {

std::span<const std::string> listed(const Names& names) {
    return names ? std::span(*names) : std::span<const std::string>();
}

bool isPlot(const std::string& name, Experiment experiment) {
    try {
        checkChannelPair(toQString(name), experiment);
        return name.find(':') != std::string::npos ||
               plotNames(experiment).contains(toQString(name));
    } catch (const InputError&) {
        return false;
    }
}

/// None unless it is one value that fits a row of the panel.
std::optional<Address> controlAddress(const Scene& scene, const std::string& name) {
    const std::optional<Address> address = namedValue(scene, name);
    if (!address || address->key() != name || address->parameter->kind == Parameter::Kind::Names ||
        address->parameter->kind == Parameter::Kind::Markdown)
        return std::nullopt;
    return address;
}

/// With the first entry of each list that has one.
std::vector<std::string> keysOf(const Scene& scene) {
    std::vector<std::string> keys;
    for (const Section& section : sections(scene.experiment()))
        for (const Parameter& parameter : section.parameters)
            if (section.count(scene) > 0 &&
                controlAddress(scene, Address{&section, &parameter}.key()))
                keys.push_back(Address{&section, &parameter}.key());
    return keys;
}

} // namespace

QStringList lessonPlots(const Scene& scene) {
    QStringList plots;
    for (const std::string& name : listed(scene.lesson.plots))
        if (isPlot(name, scene.experiment()) && plots.size() < mostShownPlots)
            plots.append(toQString(name));
    return plots;
}

std::vector<Control> usualControls(const Scene& scene) {
    std::vector<Control> all = editorOf(scene.experiment()).controls(scene);
    all.insert(all.end(), {{"restitution.bodies", QObject::tr("Restitution")},
                           {"restitution.walls", QObject::tr("Wall restitution")},
                           {"engine", QObject::tr("Engine")}});
    if (scene.settings.engine == EngineKind::Naive)
        all.insert(all.end(), {{"naive.dt", QObject::tr("Time step")},
                               {"naive.integrator", QObject::tr("Integrator")}});
    return all;
}

std::vector<Control> controlsOf(const Scene& scene) {
    if (!scene.lesson.controls)
        return usualControls(scene);
    std::vector<Control> all;
    for (const std::string& name : *scene.lesson.controls)
        if (const auto address = controlAddress(scene, name);
            address && std::ranges::count(all, name, &Control::key) == 0)
            all.push_back({name, controlLabel(scene, *address)});
    return all;
}

QString controlLabel(const Scene& scene, const Address& address) {
    const std::vector<Control> usuals = usualControls(scene);
    for (const Control& usual : usuals)
        if (usual.key == address.key())
            return usual.label;
    if (address.section->key == "naive")
        return translated(address.parameter->label);
    for (const Parameter& other : address.section->parameters) {
        if (other.key != "name")
            continue;
        constexpr qsizetype longestName = 12; // or it would crowd the fields out
        const QString name =
            PresetWords(scene).shown(valueText(other.get(scene, address.index))).simplified();
        if (!name.isEmpty() && name.size() <= longestName)
            return ownedLabel(name.left(1).toUpper() + name.mid(1),
                              translated(address.parameter->label));
    }
    // A lone object's number says nothing, unless it tells a wall's own value from all walls'.
    const QString plain = parameterLabel(*address.section, *address.parameter);
    const bool clear = address.section->count(scene) == 1 &&
                       std::ranges::count(usuals, plain, &Control::label) == 0;
    return clear ? plain : addressLabel(address);
}

QStringList lessonWarnings(const Scene& scene) {
    const Experiment experiment = scene.experiment();
    QStringList warnings;
    const auto warn = [&](const char* list, const std::string& name,
                          const std::vector<std::string>& known) {
        warnings << QObject::tr(R"([view] %1 has %2, which is unknown here and is left out; the )"
                                R"(nearest known name is "%3".)")
                        .arg(list, toQString(inQuotes(name)),
                             toQString(nearestSpelling(name, known)));
    };
    std::vector<std::string> plots;
    for (const PlotKind& plot : plotKinds(experiment))
        plots.push_back(plot.name.toStdString());
    std::vector<std::string> overlays;
    for (const Overlay& overlay : editorOf(experiment).overlays)
        overlays.emplace_back(overlay.key);

    qsizetype shown = 0;
    for (const std::string& name : listed(scene.lesson.plots)) {
        if (!isPlot(name, experiment))
            warn("plots", name, plots);
        else if (++shown == mostShownPlots + 1)
            warnings << QObject::tr("[view] plots has more than %1, and the rest are left out.")
                            .arg(mostShownPlots);
    }
    for (const std::string& name : listed(scene.lesson.overlays))
        if (std::ranges::count(overlays, name) == 0)
            warn("overlays", name, overlays);
    for (const std::string& name : listed(scene.lesson.controls))
        if (!controlAddress(scene, name))
            warn("controls", name, keysOf(scene));
    for (const std::string& name : listed(scene.lesson.hide))
        if (name != Secrets::pi && !namedValue(scene, name) && !isPlot(name, experiment))
            warn("hide", name, keysOf(scene));
    return warnings;
}

} // namespace carom::ui
