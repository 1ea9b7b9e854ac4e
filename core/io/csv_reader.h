#pragma once

#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace carom {

/// Reads RFC 4180 row by row, with any separator and any line ends.
class CsvReader {
public:
    /// The text must outlive it.
    CsvReader(std::string_view text, char separator) : rest_(text), separator_(separator) {}

    /// Moves to the next row that has anything in it; false if there is none. Throws InputError for
    /// a quote that never closes.
    bool next();
    /// Without quotes or blanks around them. They last until next().
    [[nodiscard]] std::span<const std::string_view> cells() const { return cells_; }
    /// As a spreadsheet numbers it: from 1, with the empty ones.
    [[nodiscard]] std::size_t row() const { return row_; }
    [[nodiscard]] char separator() const { return separator_; }
    /// No fewer than the rows to come.
    [[nodiscard]] std::size_t linesLeft() const;

private:
    void readRow();
    std::string_view readQuoted();

    std::string_view rest_;
    char separator_;
    std::size_t row_ = 0;
    std::vector<std::string_view> cells_;
    std::deque<std::string> unquoted_; ///< this row's cells that had quotes in them
};

} // namespace carom
