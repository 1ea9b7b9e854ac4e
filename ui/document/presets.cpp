#include "ui/document/presets.h"

#include "ui/document/scene_files.h"
#include "ui/document/secrets.h"

#include <QDir>

#include <algorithm>
#include <tuple>

namespace carom::ui {
namespace {

std::vector<Preset> readPresets() {
    std::vector<Preset> all;
    for (const QString& name : presetNames()) {
        const Scene scene = loadScene(presetPath(name));
        const Secrets secrets(scene);
        all.push_back({name, presetPath(name), secrets.title(scene), secrets.notes(scene),
                       scene.experiment()});
    }
    const auto order = [](const Preset& preset) {
        return std::tuple(preset.experiment, preset.name != u"pi-blocks",
                          preset.name.startsWith(u"tutorial-"), preset.title.toLower());
    };
    std::ranges::sort(all, {}, order);
    return all;
}

} // namespace

QStringList presetNames() {
    QStringList names;
    for (const QFileInfo& file : QDir(":/resources/presets").entryInfoList({"*.toml"}, QDir::Files))
        names.append(file.completeBaseName());
    return names;
}

QString presetPath(const QString& name) {
    return QString(":/resources/presets/%1.toml").arg(name);
}

const std::vector<Preset>& presets() {
    static const std::vector<Preset> all = readPresets();
    return all;
}

} // namespace carom::ui
