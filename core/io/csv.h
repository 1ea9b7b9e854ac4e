#pragma once

#include "core/io/sink.h"
#include "core/model/rational.h"
#include "core/model/text.h"

#include <cstdint>
#include <span>
#include <string>

namespace carom {

enum class CsvDialect {
    Standard,  ///< RFC 4180: commas and decimal points
    Semicolon, ///< semicolons and decimal commas, as much of Europe's spreadsheets expect
};

/// Writes CSV cell by cell, whatever the locale. Call flush() at the end.
class CsvWriter {
public:
    explicit CsvWriter(Sink& sink, CsvDialect dialect = CsvDialect::Standard);

    /// Quoted where needed, and never taken for a formula by a spreadsheet.
    void text(std::string_view cell);
    /// A whole row of text.
    void header(std::span<const std::string_view> cells);
    /// With the digits that read back to it; empty if it is not finite.
    void number(double cell);
    /// A channel's reading times 10^exponent.
    void number(double reading, long exponent);
    /// A decimal or an integer that Carom printed.
    void digits(std::string_view cell);
    void digits(std::uint64_t cell);
    void empty();
    void endRow();
    void flush();

private:
    /// Starts a cell of at most that many bytes, and returns where they go.
    char* beginCell(std::size_t bytes);
    void endCell(const char* end);
    void endNumber(char* begin, char* end);

    Sink& sink_;
    CsvDialect dialect_;
    char separator_;
    bool inRow_ = false;
    std::string buffer_;
    std::size_t used_ = 0;
};

/// Throws InputError if a file of that many rows is past the limit. `advice` ends the message.
void checkCsvRows(const Integer& rows, const Text& advice);

} // namespace carom
