#pragma once

#include "core/io/sink.h"

#include <string>

namespace carom {

enum class CsvDialect {
    Standard,  ///< RFC 4180: commas and decimal points
    Semicolon, ///< semicolons and decimal commas, as much of Europe's spreadsheets expect
};

/// Writes CSV cell by cell, whatever the locale. Call finish() at the end.
class CsvWriter {
public:
    explicit CsvWriter(Sink& sink, CsvDialect dialect = CsvDialect::Standard);

    /// Quoted where needed, and never taken for a formula by a spreadsheet.
    void text(std::string_view cell);
    /// With the digits that read back to it; empty if it is not finite.
    void number(double cell);
    /// A channel's reading times 10^exponent.
    void number(double reading, long exponent);
    /// A decimal or an integer that Carom printed.
    void digits(std::string_view cell);
    void empty();
    void endRow();
    void finish();

private:
    Sink& sink_;
    CsvDialect dialect_;
    std::string buffer_;
};

} // namespace carom
