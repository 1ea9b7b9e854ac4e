#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// What tells one body from another on screen. Both types are four bytes and trivially copyable,
/// because a frame copies every ball.
namespace carom::balls {

/// A handle to interned text, which lasts as long as the program. Safe on any thread.
class Name {
public:
    Name() = default;
    explicit Name(std::string_view text);

    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] bool empty() const { return index_ == 0; }
    bool operator==(const Name&) const = default;

private:
    std::uint32_t index_ = 0;
};

/// In sRGB.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    /// Reads "#d55e00" or "#f80", in any letter case; none for any other text.
    static std::optional<Colour> parse(std::string_view text);
    [[nodiscard]] std::string text() const;
    /// 0xRRGGBB.
    [[nodiscard]] std::uint32_t rgb() const { return red * 0x10000U + green * 0x100U + blue; }
    bool operator==(const Colour&) const = default;
};

} // namespace carom::balls
