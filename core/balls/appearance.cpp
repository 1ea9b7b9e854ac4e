#include "core/balls/appearance.h"

#include <fmt/format.h>

#include <charconv>
#include <deque>
#include <mutex>
#include <unordered_map>

namespace carom::balls {
namespace {

struct NameTable {
    std::mutex mutex;
    std::deque<std::string> texts{""}; ///< a deque never moves its elements
    std::unordered_map<std::string_view, std::uint32_t> indices{{"", 0}};
};

NameTable& nameTable() {
    static NameTable table;
    return table;
}

} // namespace

Name::Name(std::string_view text) {
    NameTable& table = nameTable();
    const std::scoped_lock lock(table.mutex);
    if (const auto known = table.indices.find(text); known != table.indices.end()) {
        index_ = known->second;
        return;
    }
    index_ = static_cast<std::uint32_t>(table.texts.size());
    table.indices.emplace(table.texts.emplace_back(text), index_);
}

const std::string& Name::text() const {
    NameTable& table = nameTable();
    const std::scoped_lock lock(table.mutex);
    return table.texts[index_];
}

std::optional<Colour> Colour::parse(std::string_view text) {
    if (!text.starts_with('#') || (text.size() != 4 && text.size() != 7))
        return std::nullopt;
    const std::string digits =
        text.size() == 7 ? std::string(text.substr(1))
                         : std::string{text[1], text[1], text[2], text[2], text[3], text[3]};
    std::uint32_t rgb = 0;
    const char* end = digits.data() + digits.size();
    if (std::from_chars(digits.data(), end, rgb, 16).ptr != end)
        return std::nullopt;
    return Colour{static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                  static_cast<std::uint8_t>(rgb)};
}

std::string Colour::text() const {
    return fmt::format("#{:06x}", rgb());
}

} // namespace carom::balls
