#include "ui/document/presets.h"

#include "ui/document/scene_files.h"

#include <QDir>

#include <algorithm>

namespace carom::ui {
namespace {

std::vector<Preset> readPresets() {
    std::vector<Preset> all;
    for (const QString& name : presetNames()) {
        const Scene scene = loadScene(presetPath(name));
        all.push_back({name, presetPath(name), QString::fromStdString(scene.title),
                       QString::fromStdString(scene.notes), scene.experiment()});
    }
    std::ranges::stable_sort(all, [](const Preset& a, const Preset& b) {
        if (a.experiment != b.experiment)
            return a.experiment < b.experiment;
        return a.title.compare(b.title, Qt::CaseInsensitive) < 0;
    });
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
