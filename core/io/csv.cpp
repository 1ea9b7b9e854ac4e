#include "core/io/csv.h"

#include "core/model/error.h"
#include "core/model/limits.h"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

constexpr std::size_t csvBufferBytes = std::size_t{64} * 1024;
/// More than any double or 64-bit integer takes.
constexpr std::size_t longestNumber = 32;
constexpr std::string_view rowEnd = "\r\n";

} // namespace

CsvWriter::CsvWriter(Sink& sink, CsvDialect dialect)
    : sink_(sink), dialect_(dialect), separator_(dialect == CsvDialect::Semicolon ? ';' : ','),
      buffer_(csvBufferBytes, '\0') {}

char* CsvWriter::beginCell(std::size_t bytes) {
    const std::size_t needed = 1 + bytes + rowEnd.size();
    if (used_ + needed > buffer_.size()) {
        flush();
        buffer_.resize(std::max(buffer_.size(), needed));
    }
    if (inRow_)
        buffer_[used_++] = separator_;
    inRow_ = true;
    return buffer_.data() + used_;
}

void CsvWriter::endCell(const char* end) {
    used_ = static_cast<std::size_t>(end - buffer_.data());
}

void CsvWriter::endNumber(char* begin, char* end) {
    if (dialect_ == CsvDialect::Semicolon)
        std::replace(begin, end, '.', ',');
    endCell(end);
}

void CsvWriter::text(std::string_view cell) {
    const auto needsQuotes = [this](char c) {
        return c == separator_ || c == '"' || c == '\r' || c == '\n';
    };
    const bool quoted = std::ranges::any_of(cell, needsQuotes);
    char* out = beginCell(2 * cell.size() + 3);
    if (quoted)
        *out++ = '"';
    // A leading apostrophe is the spreadsheets' own mark for text.
    const std::size_t first = cell.find_first_not_of(' ');
    if (first != std::string_view::npos &&
        std::string_view("=+-@\t\r\n").find(cell[first]) != std::string_view::npos)
        *out++ = '\'';
    for (const char c : cell) {
        if (c == '"')
            *out++ = '"';
        *out++ = c;
    }
    if (quoted)
        *out++ = '"';
    endCell(out);
}

void CsvWriter::header(std::span<const std::string_view> cells) {
    for (const std::string_view cell : cells)
        text(cell);
    endRow();
}

void CsvWriter::number(double cell) {
    char* begin = beginCell(longestNumber);
    if (std::isfinite(cell)) // adding zero turns -0 into 0
        endNumber(begin, fmt::format_to(begin, FMT_COMPILE("{}"), cell + 0.0));
}

void CsvWriter::number(double reading, long exponent) {
    if (exponent == 0 || reading == 0 || !std::isfinite(reading))
        return number(reading);
    const std::string text = fmt::to_string(reading);
    const std::size_t mark = text.find('e');
    const long own = mark == std::string::npos ? 0 : std::stol(text.substr(mark + 1));
    digits(fmt::format("{}e{:+03}", text.substr(0, mark), own + exponent));
}

void CsvWriter::digits(std::string_view cell) {
    char* begin = beginCell(cell.size());
    endNumber(begin, std::copy(cell.begin(), cell.end(), begin));
}

void CsvWriter::digits(std::uint64_t cell) {
    endCell(fmt::format_to(beginCell(longestNumber), FMT_COMPILE("{}"), cell));
}

void CsvWriter::empty() {
    beginCell(0);
}

void CsvWriter::endRow() {
    inRow_ = false;
    endCell(std::copy(rowEnd.begin(), rowEnd.end(), beginCell(0)));
    inRow_ = false;
}

void CsvWriter::flush() {
    sink_.write({buffer_.data(), used_});
    used_ = 0;
}

void checkCsvRows(const Integer& rows, const Text& advice) {
    if (rows > toInteger(limits::csvRows))
        throw InputError(
            say("the file would pass the limit of 10^8 (100,000,000) CSV rows; {}", advice));
}

} // namespace carom
