#include "ui/document/scene_files.h"

#include "core/model/error.h"
#include "core/model/user_text.h"
#include "ui/document/atomic_file.h"
#include "ui/document/presets.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <fmt/format.h>

namespace carom::ui {
namespace {

std::string readSceneText(const QString& path, const std::string& name) {
    QFile file(path);
    const auto refuse = [&] {
        throw InputError(fmt::format("cannot read {}: {}", name, file.errorString().toStdString()));
    };
    if (!file.open(QIODevice::ReadOnly))
        refuse();
    checkSceneFileSize(file.size(), name);

    // A pipe has no size to ask for, and may have no end.
    std::string text;
    std::string block(std::size_t{64} * 1024, '\0');
    while (const qint64 count = file.read(block.data(), std::ssize(block))) {
        if (count < 0)
            refuse();
        text.append(block, 0, static_cast<std::size_t>(count));
        checkSceneFileSize(std::ssize(text), name);
    }
    return text;
}

[[noreturn]] void refuseUnknownScene(const QString& path, const std::string& name) {
    if (QFileInfo(path).isDir())
        throw InputError(fmt::format("cannot read {}: it is a folder", name));
    if (path.contains('/') || path.contains('.'))
        throw InputError(fmt::format("cannot read {}: there is no such file", name));
    std::vector<std::string> known;
    for (const QString& preset : presetNames())
        known.push_back(preset.toStdString());
    throw InputError(
        fmt::format(R"(there is no file or preset named "{}"; the nearest preset is "{}")", name,
                    nearestSpelling(lowerCase(name), known)));
}

} // namespace

Scene loadScene(const QString& pathOrPreset, std::span<const std::string> overrides,
                SceneChecks checks) {
    const std::string name = QDir::toNativeSeparators(pathOrPreset).toStdString();
    QString path = pathOrPreset;
    if (const QFileInfo info(path); !info.exists() || info.isDir()) {
        if (!presetNames().contains(path.toLower()))
            refuseUnknownScene(path, name);
        path = presetPath(path.toLower());
    }
    return readScene(readSceneText(path, name), name, overrides, checks);
}

void saveScene(const Scene& scene, const QString& path) {
    AtomicFile file(path);
    writeScene(scene, file);
    file.commit();
}

} // namespace carom::ui
