#include "core/io/csv_reader.h"

#include "core/model/error.h"
#include "core/model/user_text.h"

#include <fmt/format.h>

#include <algorithm>

namespace carom {
namespace {

/// Spreadsheets and web pages pad with no-break spaces too.
std::string_view trimmedCell(std::string_view cell) {
    const auto isPlain = [](char c) { return c > ' ' && c < 0x7F; };
    if (cell.empty() || (isPlain(cell.front()) && isPlain(cell.back())))
        return cell;
    constexpr std::string_view noBreak = "\u00a0";
    for (std::size_t before = 0; before != cell.size();) {
        before = cell.size();
        cell = withoutBlanks(cell);
        cell.remove_prefix(cell.starts_with(noBreak) ? noBreak.size() : 0);
        cell.remove_suffix(cell.ends_with(noBreak) ? noBreak.size() : 0);
    }
    return cell;
}

} // namespace

std::size_t CsvReader::linesLeft() const {
    const bool hasFeeds = rest_.find('\n') != std::string_view::npos;
    return static_cast<std::size_t>(std::ranges::count(rest_, hasFeeds ? '\n' : '\r')) + 1;
}

bool CsvReader::next() {
    while (!rest_.empty()) {
        readRow();
        if (!std::ranges::all_of(cells_, &std::string_view::empty))
            return true;
    }
    return false;
}

void CsvReader::readRow() {
    ++row_;
    cells_.clear();
    unquoted_.clear();
    const auto endsCell = [this](char c) { return c == separator_ || c == '\n' || c == '\r'; };
    for (char end = separator_; end == separator_;) {
        while (!rest_.empty() && rest_.front() == ' ')
            rest_.remove_prefix(1);
        const bool quoted = !rest_.empty() && rest_.front() == '"';
        std::string_view cell = quoted ? readQuoted() : "";
        const auto length =
            static_cast<std::size_t>(std::ranges::find_if(rest_, endsCell) - rest_.begin());
        const std::string_view bare(rest_.begin(), rest_.begin() + length);
        if (!quoted)
            cell = bare;
        else if (!bare.empty())
            cell = unquoted_.emplace_back(std::string(cell).append(bare));
        cells_.push_back(trimmedCell(cell));
        rest_.remove_prefix(length);
        end = rest_.empty() ? '\n' : rest_.front();
        if (!rest_.empty())
            rest_.remove_prefix(end == '\r' && rest_.starts_with("\r\n") ? 2 : 1);
    }
}

std::string_view CsvReader::readQuoted() {
    std::string* joined = nullptr;
    for (;;) {
        const std::size_t close = rest_.find('"', 1);
        if (close == std::string_view::npos)
            throw InputError(
                say("row {}, column {}: a quote opens and never closes", row_, cells_.size() + 1));
        const std::string_view piece = rest_.substr(1, close - 1);
        rest_.remove_prefix(close + 1);
        const bool doubled = rest_.starts_with('"');
        if (joined == nullptr && !doubled)
            return piece;
        joined = joined != nullptr ? joined : &unquoted_.emplace_back();
        joined->append(piece).append(doubled ? "\"" : "");
        if (!doubled)
            return *joined;
    }
}

} // namespace carom
