#pragma once

#include "core/io/sink.h"
#include "ui/document/file_path.h"

#include <QFile>

namespace carom::ui {

bool isStandardOutput(const FilePath& path);

/// A file that is replaced whole or not at all: without commit(), the old one stays as it was. It
/// keeps its permissions, and a symbolic link to it stays one.
///
/// The path "-" is standard output; that, and whatever else is no regular file, is written
/// directly. Every failure throws std::runtime_error with the path and the cause.
class AtomicFile final : public Sink {
public:
    explicit AtomicFile(FilePath path);
    ~AtomicFile() override;

    void write(std::string_view bytes) override;
    void commit();

private:
    /// Returns the descriptor. Throws std::system_error, as putInPlace() does.
    int openDraft();
    void putInPlace();
    [[noreturn]] void fail(const QString& cause) const;

    FilePath path_;
    std::filesystem::path target_; ///< empty for what is written directly
    std::filesystem::path draft_;  ///< empty while the new file has no name
    QFile file_;
};

} // namespace carom::ui
