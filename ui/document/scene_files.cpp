#include "ui/document/scene_files.h"

#include "core/model/error.h"
#include "core/model/limits.h"
#include "core/model/user_text.h"
#include "ui/document/atomic_file.h"
#include "ui/document/presets.h"

#include <QDir>
#include <QFile>
#include <QStringDecoder>

#include <fmt/format.h>

#include <fcntl.h>

namespace carom::ui {
namespace {

void checkTableSize(std::int64_t bytes, const Text& name) {
    if (bytes > limits::sceneFileBytes)
        throw InputError(say("{} is past the limit of 256 MB for a table of balls", name));
}

std::string readWhole(const FilePath& path, const std::string& name,
                      void (*checkSize)(std::int64_t, const Text&)) {
    const int descriptor = openDescriptor(path.native(), O_RDONLY);
    if (descriptor == -1)
        throw InputError(say("cannot read {}: {}", name, std::generic_category().message(errno)));
    QFile file;
    const auto refuse = [&] {
        throw InputError(say("cannot read {}: {}", name, file.errorString().toStdString()));
    };
    if (!file.open(descriptor, QIODevice::ReadOnly, QFileDevice::AutoCloseHandle))
        refuse();
    checkSize(file.size(), name);

    // A pipe has no size to ask for, and may have no end.
    std::string text;
    text.reserve(static_cast<std::size_t>(file.size()));
    std::string block(std::size_t{64} * 1024, '\0');
    while (const qint64 count = file.read(block.data(), std::ssize(block))) {
        if (count < 0)
            refuse();
        text.append(block, 0, static_cast<std::size_t>(count));
        checkSize(std::ssize(text), name);
    }
    return text;
}

[[noreturn]] void refuseUnknownScene(const FilePath& path, const std::string& name) {
    if (path.type() == std::filesystem::file_type::directory)
        throw InputError(say("cannot read {}: it is a folder", name));
    if (path.native().has_parent_path() || path.text().contains('.'))
        throw InputError(say("cannot read {}: there is no such file", name));
    std::vector<std::string> known;
    for (const QString& preset : presetNames())
        known.push_back(preset.toStdString());
    throw InputError(say(R"(there is no file or preset named "{}"; the nearest preset is "{}")",
                         name, nearestSpelling(lowerCase(name), known)));
}

} // namespace

Scene loadScene(const FilePath& pathOrPreset, std::span<const std::string> overrides,
                SceneChecks checks, const Monitor& monitor) {
    const std::string name = pathOrPreset.text().toStdString();
    if (pathOrPreset.exists() && pathOrPreset.type() != std::filesystem::file_type::directory)
        return readScene(readWhole(pathOrPreset, name, checkSceneFileSize), name, overrides, checks,
                         monitor);
    const QString wanted = QDir::fromNativeSeparators(pathOrPreset.text()).toLower();
    for (const QString& preset : presetNames()) {
        if (QFile file(presetPath(preset));
            (wanted == preset || wanted == file.fileName()) && file.open(QIODevice::ReadOnly))
            return readScene(file.readAll().toStdString(), name, overrides, checks);
    }
    refuseUnknownScene(pathOrPreset, name);
}

BallImport loadBalls(Scene& scene, const FilePath& path) {
    const std::string name = path.text().toStdString();
    std::string bytes = readWhole(path, name, checkTableSize);
    if (const auto marked = QStringConverter::encodingForData(bytes))
        bytes = QString(QStringDecoder(*marked).decode(bytes)).toStdString();
    if (!QByteArrayView(bytes).isValidUtf8())
        throw InputError(say("{} is not Unicode text; save it as CSV in UTF-8", name));
    return importBalls(scene, bytes, name);
}

void saveScene(const Scene& scene, const FilePath& path, const Monitor& monitor) {
    AtomicFile file(path);
    writeScene(scene, file, monitor);
    monitor.check();
    file.commit();
}

} // namespace carom::ui
