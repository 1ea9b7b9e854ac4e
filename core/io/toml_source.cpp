#include "core/io/toml_source.h"

#include "core/model/limits.h"

#include <algorithm>
#include <utility>

namespace carom {
namespace {

/// Small enough for a piece's tables to stay in the cache.
constexpr std::size_t pieceBytes = std::size_t{32} * 1024;
/// A scene needs 4: a region in an inline list of fills.
constexpr std::size_t deepestNesting = 16;
/// A scene needs 1, in "big.mass" or "0.5".
constexpr int mostDots = 16;
/// Some 15 MB of toml++'s nodes. Longer lists are written as [[tables]], which can be cut apart.
constexpr int mostValuesInPiece = 100'000;

bool isDecimalDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isBareKeyCharacter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || isDecimalDigit(c) || c == '_' ||
           c == '-';
}

bool isAscii(char c) {
    return (c & 0x80) == 0;
}

/// Knows just enough TOML to tell strings and comments from the rest.
///
/// toml++ 3.3 has undefined behaviour when it asks whether a letter such as "é" is a space. It asks
/// that outside strings, all through a bare value, and after a backslash in a long string.
class TomlScanner {
public:
    explicit TomlScanner(std::string& text) : text_(text) {}

    std::vector<TomlSource::Piece> pieces() {
        while (at_ < text_.size()) {
            if (lineIsBlank_ && text_.compare(at_, 3, "```") == 0)
                text_[at_] = '#'; // a fence, as around a scene that was copied from a web page
            const char c = text_[at_];
            if (c == '#')
                at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
            else if (c == '"' || c == '\'')
                skipString(c);
            else
                scan(text_[at_++]);
            lineIsBlank_ = c == '\n' || (lineIsBlank_ && (c == ' ' || c == '\t'));
        }
        endPiece(text_.size());
        return std::move(pieces_);
    }

private:
    enum class Value { None, Due, Bare };

    void scan(char& c) {
        if (c >= 'A' && c <= 'Z')
            c = static_cast<char>(c - 'A' + 'a');
        followValue(c);
        switch (c) {
        case '\n':
            ++line_;
            dots_ = 0;
            break;
        case '\r':
            if (text_[at_] != '\n')
                refuse(say("a line ends in CR alone; save the file with LF or CRLF line ends"));
            break;
        // No scene has a date or a time, and toml++ trips over broken ones.
        case ':':
            refuse(say("a colon stands outside quotes; write key = value, and put text in quotes"));
        case '-':
            if (at_ >= 2 && isDecimalDigit(text_[at_ - 2]))
                refuse(say("a dash follows a digit; put text in quotes"));
            break;
        case '.':
            if (++dots_ > mostDots)
                refuse(say("a key or a number has too many dots"));
            break;
        case '[':
        case '{':
            if (c == '[' && awaited_.empty() && lineIsBlank_)
                beginTable();
            awaited_ += c == '[' ? ']' : '}';
            if (awaited_.size() > deepestNesting)
                refuse(say("brackets are nested too deeply"));
            break;
        case ']':
        case '}':
            if (!awaited_.ends_with(c))
                refuse(say("a closing bracket does not match an opening one"));
            awaited_.pop_back();
            break;
        case ',':
        case '=':
            dots_ = 0;
            if (++values_ > mostValuesInPiece)
                refuse(say("one table holds more than 100,000 values; write a long list as one "
                           "[[ball]] or [[wall]] table for each entry"));
            break;
        default:
            if (!isAscii(c))
                refuse(
                    say("only plain ASCII may stand outside quotes and comments; look for a curly "
                        "quote, a dash or a no-break space, and save the file as UTF-8"));
        }
    }

    void followValue(char c) {
        if (std::string_view(" \t\r\n,]}").find(c) != std::string_view::npos) {
            if (c == ',' && awaited_.ends_with(']'))
                value_ = Value::Due;
            else if (value_ == Value::Bare || c == ']' || (c == '\n' && awaited_.empty()))
                value_ = Value::None;
        } else if (value_ == Value::Due && c != '[') {
            value_ = c == '{' ? Value::None : Value::Bare;
        } else if (value_ == Value::None && c == '=') {
            value_ = Value::Due;
        }
    }

    /// At a backslash in a long string. One that joins a line to a letter outside ASCII is moved
    /// on to the next ASCII one, where it joins just the same.
    void guardBackslash() {
        const auto start = text_.begin() + static_cast<std::ptrdiff_t>(at_);
        const auto isSpace = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
        const auto letter = std::find_if_not(start + 1, text_.end(), isSpace);
        if (letter == text_.end() || isAscii(*letter))
            return;
        if (std::find(start, letter, '\n') == letter)
            refuse(say("a backslash within quotes must be written twice"));
        std::rotate(start, letter, std::find_if(letter, text_.end(), [&](char c) {
                        return isAscii(c) && !isSpace(c);
                    }));
    }

    /// The header's first bracket has been read.
    void beginTable() {
        const std::string_view header = std::string_view(text_).substr(at_ - 1);
        const std::size_t name = header.find_first_not_of(" \t", header.starts_with("[[") ? 2 : 1);
        if (name == std::string_view::npos ||
            !(isBareKeyCharacter(header[name]) || header[name] == '"' || header[name] == '\''))
            refuse(say("a table's name must follow the bracket, as in [box] or [[ball]]"));
        if (header.starts_with("[[ball]]") && ++balls_ > limits::balls)
            refuse(say("the scene is past the limit of 1,000,000 balls"));

        const std::size_t lineStart = text_.rfind('\n', at_ - 1) + 1;
        if (lineStart - pieceStart_ >= pieceBytes)
            endPiece(lineStart);
    }

    void endPiece(std::size_t end) {
        pieces_.push_back(
            {std::string_view(text_).substr(pieceStart_, end - pieceStart_), linesBeforePiece_});
        pieceStart_ = end;
        linesBeforePiece_ = line_ - 1;
        values_ = 0;
    }

    /// An unfinished string is left for toml++ to report.
    void skipString(char quote) {
        if (std::exchange(value_, Value::None) == Value::Bare)
            refuse(say("a quote stands within a value; put the whole text in quotes"));
        const bool multiline = runOf(quote) >= 3;
        at_ += multiline ? 3 : 1;
        while (at_ < text_.size()) {
            if (multiline && quote == '"' && text_[at_] == '\\')
                guardBackslash();
            const char c = text_[at_];
            if (c == quote) {
                const std::size_t run = multiline ? runOf(quote) : 1;
                at_ += run;
                if (!multiline || run >= 3)
                    return;
            } else if (c == '\n' && !multiline) {
                return;
            } else {
                const bool escapes = c == '\\' && quote == '"' && text_[at_ + 1] != '\n';
                line_ += c == '\n' ? 1 : 0;
                at_ += escapes ? 2 : 1;
            }
        }
    }

    /// Up to five: two of a string's own may stand before its closing three.
    [[nodiscard]] std::size_t runOf(char quote) const {
        const std::string_view ahead = std::string_view(text_).substr(at_, 5);
        return std::min(ahead.find_first_not_of(quote), ahead.size());
    }

    [[noreturn]] void refuse(const Text& message) const { throw LineFault{line_, message}; }

    std::string& text_;
    std::size_t at_ = 0;
    std::uint32_t line_ = 1;
    bool lineIsBlank_ = true;
    std::string awaited_; ///< the closing brackets, innermost last
    Value value_ = Value::None;
    int dots_ = 0;
    int values_ = 0;
    std::int64_t balls_ = 0;

    std::vector<TomlSource::Piece> pieces_;
    std::size_t pieceStart_ = 0;
    std::uint32_t linesBeforePiece_ = 0;
};

std::string_view withoutByteOrderMark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

} // namespace

TomlSource::TomlSource(std::string_view text)
    : original_(withoutByteOrderMark(text)), lowered_(original_),
      pieces_(TomlScanner(lowered_).pieces()) {}

std::string_view TomlSource::from(std::uint32_t line, std::uint32_t column) {
    const auto startOfLine = [this](std::size_t offset) {
        return offset == 0 ? 0 : original_.rfind('\n', offset - 1) + 1;
    };
    if (line != line_ || column < column_) {
        offset_ = startOfLine(offset_);
        column_ = 1;
    }
    for (; line_ > line && offset_ > 0; --line_)
        offset_ = startOfLine(offset_ - 1);
    for (; line_ < line; ++line_) {
        const std::size_t end = original_.find('\n', offset_);
        if (end == std::string_view::npos)
            return {};
        offset_ = end + 1;
    }
    for (; column_ < column && offset_ < original_.size() && original_[offset_] != '\n';
         ++column_) {
        do
            ++offset_;
        while (offset_ < original_.size() && (original_[offset_] & 0xC0) == 0x80);
    }
    return original_.substr(offset_);
}

} // namespace carom
