#include "core/model/text.h"

#include <atomic>

namespace carom {
namespace {

std::atomic<Translator> windowTranslator = nullptr;

} // namespace

void setTranslator(Translator translator) {
    windowTranslator = translator;
}

Text Text::of(std::string_view phrase) {
    Text text{std::string(phrase)};
    if (const Translator translate = windowTranslator; translate != nullptr && !phrase.empty())
        text.translated_ = translate(phrase);
    return text;
}

Text Text::formatted(fmt::string_view format, fmt::format_args english,
                     fmt::format_args translated) {
    Text text(fmt::vformat(format, english));
    if (const Translator translate = windowTranslator) {
        try {
            text.translated_ = fmt::vformat(translate({format.data(), format.size()}), translated);
        } catch (const fmt::format_error&) {
            text.translated_.clear();
        }
    }
    return text;
}

void Text::addSentences(const Text& more) {
    if (!more.empty())
        *this = empty() ? more : *this + " " + more;
}

Text operator+(const Text& first, const Text& second) {
    Text both(first.english_ + second.english_);
    if (!first.translated_.empty() || !second.translated_.empty())
        both.translated_ = first.translated() + second.translated();
    return both;
}

} // namespace carom
