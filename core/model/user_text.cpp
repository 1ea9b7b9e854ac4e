#include "core/model/user_text.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace carom {
namespace {

/// Levenshtein's distance.
std::size_t typingMistakes(std::string_view typed, std::string_view meant) {
    std::vector<std::size_t> row(meant.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : typed) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == meant[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string_view withoutBlanks(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string inQuotes(std::string_view text) {
    std::size_t shown = 60;
    if (text.size() <= shown)
        return '"' + std::string(text) + '"';
    while (shown > 0 && (text[shown] & 0xC0) == 0x80) // not in the middle of a UTF-8 character
        --shown;
    return '"' + std::string(text.substr(0, shown)) + "…\"";
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::string nearestSpelling(std::string_view text, std::span<const std::string> candidates) {
    constexpr std::size_t longestCompared = 100; // far longer than any key
    const std::string typed = lowerCase(text.substr(0, longestCompared));
    return *std::ranges::min_element(candidates, {}, [&](const std::string& candidate) {
        return typingMistakes(typed, candidate);
    });
}

} // namespace carom
