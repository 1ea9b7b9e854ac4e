#include "ui/document/file_path.h"

#include "core/model/error.h"

#include <QFileInfo>
#include <QUuid>

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#endif

namespace carom::ui {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> namesThatReadAs(const QString& text, const fs::path& folder) {
    std::vector<fs::path> names;
    std::error_code error;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end; entry != end;
         entry.increment(error)) {
        if (FilePath(entry->path().filename()).text() == text)
            names.push_back(entry->path().filename());
    }
    return names;
}

} // namespace

FilePath::FilePath(const QString& text) {
    for (const fs::path& part : fs::path(text.toStdU16String())) {
        const QString name = FilePath(part).text();
        const auto names = name.contains(QChar::ReplacementCharacter) ? namesThatReadAs(name, path_)
                                                                      : std::vector<fs::path>();
        ambiguous_ = ambiguous_ || names.size() > 1;
        path_ /= names.empty() ? part : names.front();
    }
}

const fs::path& FilePath::native() const {
    if (ambiguous_)
        throw InputError(
            say("{} is one of several names that differ only where they are not UTF-8; rename it",
                text().toStdString()));
    return path_;
}

QString FilePath::text() const {
#ifdef _WIN32
    return QString::fromStdWString(fs::path(path_).make_preferred().native());
#else
    return QString::fromStdString(path_.native());
#endif
}

QString FilePath::suffix() const {
    return QFileInfo(text()).suffix().toLower();
}

fs::file_type FilePath::type() const {
    std::error_code unreachable;
    return fs::status(path_, unreachable).type();
}

bool FilePath::exists() const {
    return fs::exists(fs::file_status(type()));
}

fs::path FilePath::target() const {
    constexpr int mostLinks = 40; // as Linux
    fs::path path = native();
    std::error_code unreachable;
    for (int links = 0; fs::is_symlink(path, unreachable); ++links) {
        if (links == mostLinks)
            throw std::system_error(std::make_error_code(std::errc::too_many_symbolic_link_levels));
        // Never tidied: after a link to a folder, only the system knows where ".." leads.
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

int openDescriptor(const fs::path& path, int flags) {
#ifdef _WIN32
    return _wopen(path.c_str(), flags | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
#else
    return open(path.c_str(), flags | O_CLOEXEC, 0666);
#endif
}

fs::path draftBeside(const fs::path& path) {
    return path.parent_path() /
           (".carom-" + QUuid::createUuid().toString(QUuid::Id128).toStdString());
}

} // namespace carom::ui
