#include "ui/document/atomic_file.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <cstdio>
#include <stdexcept>

namespace carom::ui {
namespace {

/// Renaming over a pipe, a device or an inherited descriptor would put a plain file in its place.
bool isStream(const QString& path) {
    const QFileInfo info(path);
    return (info.exists() && !info.isFile()) || path == u"/dev/stderr" ||
           path.startsWith(u"/dev/fd/");
}

[[noreturn]] void throwWriteFailure(const QString& path, const QString& cause) {
    const QString name = path == u"-" ? "standard output" : QDir::toNativeSeparators(path);
    throw std::runtime_error(QString("cannot write %1: %2").arg(name, cause).toStdString());
}

} // namespace

bool isStandardOutput(const QString& path) {
    return path == u"-" || path == u"/dev/stdout";
}

AtomicFile::AtomicFile(const QString& path) : path_(path) {
    // Unbuffered, because QSaveFile commits even when its own last flush meets a full disk.
    constexpr auto mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    if (QFileInfo(path).isDir())
        throwWriteFailure(path, "it is a folder");
    bool opened = false;
    if (isStandardOutput(path)) {
        auto stream = std::make_unique<QFile>();
        opened = stream->open(stdout, mode);
        file_ = std::move(stream);
    } else {
        if (isStream(path))
            file_ = std::make_unique<QFile>(path);
        else
            file_ = std::make_unique<QSaveFile>(path);
        opened = file_->open(mode);
    }
    if (!opened)
        throwWriteFailure(path, file_->errorString());
}

void AtomicFile::write(std::string_view bytes) {
    while (!bytes.empty()) {
        // After a short write, it is the next one that tells why.
        const qint64 written = file_->write(bytes.data(), static_cast<qint64>(bytes.size()));
        if (written <= 0)
            throwWriteFailure(path_, file_->errorString());
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

void AtomicFile::commit() {
    auto* replacement = qobject_cast<QSaveFile*>(file_.get());
    if (!file_->flush() || (replacement != nullptr && !replacement->commit()))
        throwWriteFailure(path_, file_->errorString());
}

} // namespace carom::ui
