#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

/// Words for people. scripts/translations collects the literals given to say() and phrase().
namespace carom {

/// Gives a phrase in the window's language, or as it is. Any thread may call it.
using Translator = std::string (*)(std::string_view phrase);

/// Only the window sets one. Without it, all is in English.
void setTranslator(Translator translator);

/// Marks a literal in a table, to be translated when it is used.
constexpr const char* phrase(const char* english) {
    return english;
}

/// A message in English, for files and the command line, and as the window shows it.
class Text {
public:
    Text() = default;
    /// The same in every language, such as a key or a user's own words.
    Text(std::string verbatim) : english_(std::move(verbatim)) {}
    Text(const char* verbatim) : english_(verbatim) {}
    /// Of a phrase() that has no placeholders.
    static Text of(std::string_view phrase);
    /// A translation that does not fit the arguments is passed over.
    static Text formatted(fmt::string_view format, fmt::format_args english,
                          fmt::format_args translated);

    [[nodiscard]] const std::string& english() const { return english_; }
    [[nodiscard]] const std::string& translated() const {
        return translated_.empty() ? english_ : translated_;
    }
    [[nodiscard]] bool empty() const { return english_.empty(); }

    /// With a space between, if both have words.
    void addSentences(const Text& more);

    friend Text operator+(const Text& first, const Text& second);
    bool operator==(const Text& other) const { return english_ == other.english_; }
    bool operator<(const Text& other) const { return english_ < other.english_; }

private:
    std::string english_;
    std::string translated_; ///< empty where there is none
};

namespace detail {

template <class Argument>
using Formatted = std::conditional_t<std::is_same_v<Argument, Text>, std::string, Argument>;

template <class Argument>
const Formatted<Argument>& inLanguage(const Argument* argument, [[maybe_unused]] bool english) {
    if constexpr (std::is_same_v<Argument, Text>)
        return english ? argument->english() : argument->translated();
    else
        return *argument;
}

} // namespace detail

/// fmt::format for a message. An argument that is a Text goes into each language as its own.
template <class... Arguments>
Text say(fmt::format_string<const detail::Formatted<Arguments>&...> format,
         const Arguments&... arguments) {
    return Text::formatted(format, fmt::make_format_args(detail::inLanguage(&arguments, true)...),
                           fmt::make_format_args(detail::inLanguage(&arguments, false)...));
}

} // namespace carom
