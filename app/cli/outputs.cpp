#include "app/cli/outputs.h"

#include "app/cli/arguments.h"
#include "app/cli/terminal.h"
#include "core/model/error.h"

#include <fmt/format.h>

#include <cstdio>

namespace carom::cli {
namespace {

/// The same for every path that leads to one file.
std::filesystem::path identityOf(const ui::FilePath& path) {
    if (ui::isStandardOutput(path))
        return "-";
    if (path.exists() && path.type() != std::filesystem::file_type::regular)
        return path.native();
    try {
        return weakly_canonical(absolute(path.target()));
    } catch (const std::system_error&) {
        return path.native(); // opening it will say what is wrong
    }
}

} // namespace

void Outputs::File::writeCsv(const std::function<void(CsvWriter&)>& write) {
    CsvWriter csv(sink);
    write(csv);
    csv.flush();
}

Outputs::Outputs(const std::string& scene) {
    if (const ui::FilePath file = pathArgument(scene);
        file.type() == std::filesystem::file_type::regular)
        scene_ = identityOf(file);
}

Outputs::File* Outputs::open(const std::optional<std::string>& path) {
    if (!path)
        return nullptr;
    const ui::FilePath name = pathArgument(*path);
    const std::filesystem::path identity = identityOf(name);
    if (identity == scene_)
        throw InputError(fmt::format("{} is the scene itself; write to another file", *path));
    if (identity != "/dev/null" && !taken_.insert(identity).second)
        throw InputError(fmt::format("two outputs would both go to {}",
                                     identity == "-" ? "standard output" : *path));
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

void printBeside(const Outputs& outputs, const std::string& text) {
    if (outputs.usesStandardOutput())
        std::fputs(text.c_str(), stderr);
    else if (!text.empty())
        print(text);
}

} // namespace carom::cli
