#include "app/cli/outputs.h"

#include "app/cli/arguments.h"
#include "app/cli/terminal.h"
#include "core/model/error.h"

#include <QFileInfo>

#include <fmt/format.h>

namespace carom::cli {
namespace {

/// The same text for every path that leads to one file.
QString identityOf(const QString& path) {
    if (ui::isStandardOutput(path))
        return "-";
    const QFileInfo file(path);
    if (file.exists())
        return file.isFile() ? file.canonicalFilePath() : path;
    return QFileInfo(file.path()).canonicalFilePath() + '/' + file.fileName();
}

} // namespace

void Outputs::File::writeCsv(const std::function<void(CsvWriter&)>& write) {
    CsvWriter csv(sink);
    write(csv);
    csv.flush();
}

Outputs::Outputs(const std::string& scene)
    : scene_(QFileInfo(pathArgument(scene)).canonicalFilePath()) {}

Outputs::File* Outputs::open(const std::optional<std::string>& path) {
    if (!path)
        return nullptr;
    const QString name = pathArgument(*path);
    const QString identity = identityOf(name);
    if (identity == scene_)
        throw InputError(fmt::format("{} is the scene itself; write to another file", *path));
    if (identity != u"/dev/null" && !taken_.insert(identity).second)
        throw InputError(fmt::format("two outputs would both go to {}",
                                     identity == u"-" ? "standard output" : *path));
    return &files_.emplace_back(name);
}

bool Outputs::usesStandardOutput() const {
    return taken_.contains("-");
}

void Outputs::commit() {
    checkInterrupt();
    for (File& file : files_)
        file.sink.commit();
}

} // namespace carom::cli
