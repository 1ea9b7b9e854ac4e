#pragma once

#include <QString>

#include <filesystem>

namespace carom::ui {

/// A user's file, by the bytes of its name. Qt's own file classes will not do: they change a name
/// that is not UTF-8, and take one that starts with a colon for a built-in resource.
class FilePath {
public:
    FilePath() = default;
    FilePath(std::filesystem::path path) : path_(std::move(path)) {}
    FilePath(const char* bytes) : path_(bytes) {}
    /// The file that Qt means by this text, where U+FFFD stands for bytes that it could not decode.
    FilePath(const QString& text);

    /// Throws InputError if it was made from a text that fits several files.
    [[nodiscard]] const std::filesystem::path& native() const;
    /// For people to read.
    [[nodiscard]] QString text() const;
    /// In lower case, without the dot.
    [[nodiscard]] QString suffix() const;
    /// Follows links. The type is `not_found` or `none` if nothing can be reached there.
    [[nodiscard]] std::filesystem::file_type type() const;
    [[nodiscard]] bool exists() const;
    /// Where its symbolic links lead, whether or not a file is there yet. Throws as native() does,
    /// and std::system_error for links that go round.
    [[nodiscard]] std::filesystem::path target() const;

private:
    std::filesystem::path path_;
    bool ambiguous_ = false;
};

/// The system's open(): a descriptor in binary mode that no child inherits, or −1 with errno set.
int openDescriptor(const std::filesystem::path& path, int flags);

/// A hidden name in the same folder, unlike any other, for what is not yet finished.
std::filesystem::path draftBeside(const std::filesystem::path& path);

} // namespace carom::ui
