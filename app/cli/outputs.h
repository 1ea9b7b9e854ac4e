#pragma once

#include "core/io/csv.h"
#include "ui/document/atomic_file.h"

#include <deque>
#include <functional>
#include <set>

namespace carom::cli {

/// The files of one command. They are opened before the work, so that a bad path costs no time,
/// and put in place together after it, so that a failure leaves all the old ones as they were.
class Outputs {
public:
    struct File {
        explicit File(const ui::FilePath& path)
            : sink(path), streaming(ui::isStandardOutput(path)) {}

        void writeCsv(const std::function<void(CsvWriter&)>& write);

        ui::AtomicFile sink;
        bool streaming; ///< it is standard output
    };

    /// No output may replace the file `scene`.
    explicit Outputs(const std::string& scene);

    /// Null for no path. Throws InputError for a path that is in use, and else as AtomicFile does.
    File* open(const std::optional<std::string>& path);
    [[nodiscard]] bool usesStandardOutput() const;
    void commit();

private:
    std::filesystem::path scene_;
    std::set<std::filesystem::path> taken_;
    std::deque<File> files_;
};

/// To standard output, or to standard error if a file goes there: what is piped on stays pure CSV.
void printBeside(const Outputs& outputs, const std::string& text);

} // namespace carom::cli
