#include "ui/document/atomic_file.h"

#include "core/model/error.h"

#include <cerrno>
#include <cstdio>
#include <stdexcept>

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace carom::ui {
namespace {

namespace fs = std::filesystem;

/// Renaming over a pipe, a device or an inherited descriptor would put a plain file in its place.
bool isStream(const FilePath& path) {
    return (path.exists() && path.type() != fs::file_type::regular) ||
           path.text() == u"/dev/stderr" || path.text().startsWith(u"/dev/fd/");
}

/// Passes on the result of a system call that has not failed.
int succeeded(int result) {
    if (result == -1)
        throw std::system_error(errno, std::generic_category());
    return result;
}

} // namespace

bool isStandardOutput(const FilePath& path) {
    return path.text() == u"-" || path.text() == u"/dev/stdout";
}

AtomicFile::AtomicFile(FilePath path) : path_(std::move(path)) {
    if (!isStandardOutput(path_) && path_.type() == fs::file_type::directory)
        fail(QObject::tr("it is a folder"));
    constexpr auto mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    try {
        const bool opened =
            isStandardOutput(path_)
                ? file_.open(stdout, mode)
                : file_.open(isStream(path_)
                                 ? succeeded(openDescriptor(path_.native(), O_WRONLY | O_TRUNC))
                                 : openDraft(),
                             mode, QFileDevice::AutoCloseHandle);
        if (!opened)
            fail(file_.errorString());
    } catch (const std::system_error& error) {
        fail(QString::fromStdString(error.code().message()));
    }
}

AtomicFile::~AtomicFile() {
    file_.close();
    if (std::error_code ignored; !draft_.empty())
        fs::remove(draft_, ignored);
}

int AtomicFile::openDraft() {
    target_ = path_.target();
    // A rename would replace a read-only file too, and find a bad name only after all the work.
    if (std::error_code error; fs::status(target_, error).type() == fs::file_type::none)
        throw std::system_error(error);
    if (path_.exists())
        close(succeeded(openDescriptor(target_, O_WRONLY)));
#ifdef O_TMPFILE
    // A file with no name leaves nothing behind, even if the program is killed.
    if (FilePath("/proc/self/fd").exists()) {
        const int unnamed =
            openDescriptor(fs::absolute(target_).parent_path(), O_WRONLY | O_TMPFILE);
        if (unnamed != -1)
            return unnamed;
    }
#endif
    draft_ = draftBeside(target_);
    return succeeded(openDescriptor(draft_, O_WRONLY | O_CREAT | O_EXCL));
}

void AtomicFile::write(std::string_view bytes) {
    while (!bytes.empty()) {
        // After a short write, it is the next one that tells why.
        const qint64 written = file_.write(bytes.data(), static_cast<qint64>(bytes.size()));
        if (written <= 0)
            fail(file_.errorString());
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

void AtomicFile::commit() {
    if (!file_.flush())
        fail(file_.errorString());
    try {
        if (!target_.empty())
            putInPlace();
    } catch (const std::system_error& error) {
        fail(QString::fromStdString(error.code().message()));
    }
}

void AtomicFile::putInPlace() {
#ifdef _WIN32
    succeeded(_commit(file_.handle()));
#else
    if (fsync(file_.handle()) == -1 && errno != EINVAL && errno != ENOTSUP) // not all can
        succeeded(-1);
#endif
#ifdef O_TMPFILE
    if (draft_.empty()) {
        draft_ = draftBeside(target_);
        const std::string unnamed = "/proc/self/fd/" + std::to_string(file_.handle());
        succeeded(linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, draft_.c_str(), AT_SYMLINK_FOLLOW));
    }
#endif
    file_.close();
    if (std::error_code unsupported; path_.exists())
        fs::permissions(draft_, fs::status(target_).permissions(), unsupported);
    fs::rename(draft_, target_);
    draft_.clear();
}

void AtomicFile::fail(const QString& cause) const {
    const QString name = path_.text() == u"-" ? QObject::tr("standard output") : path_.text();
    throw Error(say("cannot write {}: {}", name.toStdString(), cause.toStdString()));
}

} // namespace carom::ui
