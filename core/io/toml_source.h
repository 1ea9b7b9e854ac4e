#pragma once

#include "core/model/text.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace carom {

/// A fault at a line of a file, counted from 1.
struct LineFault {
    std::uint32_t line = 0;
    Text message;
    std::string key = {}; ///< as InputError's
};

/// A TOML text, made safe to hand to toml++.
///
/// toml++ takes a kilobyte for each table and recurses on each part of a key. So the text is cut
/// into pieces of whole tables, and what no scene needs is refused first. It also keeps only a
/// double of each number, so the text is kept to look spellings up.
class TomlSource {
public:
    struct Piece {
        std::string_view text;       ///< in lower case outside strings and comments
        std::uint32_t linesBefore{}; ///< add this to a line within the piece
    };

    /// `text` must outlive this. Throws LineFault.
    explicit TomlSource(std::string_view text);
    TomlSource(const TomlSource&) = delete;
    TomlSource& operator=(const TomlSource&) = delete;

    /// At least one. The first holds every key that stands above the tables.
    [[nodiscard]] const std::vector<Piece>& pieces() const { return pieces_; }

    /// The original text from that place to the end of the file. Columns count code points from 1.
    /// Quick when the places asked for follow one another.
    std::string_view from(std::uint32_t line, std::uint32_t column);

private:
    std::string_view original_;
    std::string lowered_;
    std::vector<Piece> pieces_;

    std::size_t offset_ = 0; ///< of the place last asked for
    std::uint32_t line_ = 1;
    std::uint32_t column_ = 1;
};

} // namespace carom
