#include "core/io/scene_file.h"

#include "core/scene/parameter.h"

#include <fmt/format.h>

#include <algorithm>

namespace carom {
namespace {

/// Whether any TOML reader takes this spelling as a number, and a double holds it.
bool canStandBare(const Number& number, std::string_view text) {
    constexpr std::size_t longestDouble = 24; // -1.2345678901234567e-308
    constexpr std::ptrdiff_t doubleDigits = 17;
    if (!number.fitsDouble() || text.size() > longestDouble ||
        text.find_first_not_of("0123456789.eE+-") != std::string_view::npos)
        return false;
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    const std::string_view mantissa =
        text.substr(0, text.find_first_of("eE")).substr(text.starts_with('-') ? 1 : 0);
    if (!isDigit(mantissa.front()) || !isDigit(mantissa.back()) ||
        (mantissa.size() > 1 && mantissa[0] == '0' && mantissa[1] != '.'))
        return false;
    const std::size_t firstSignificant = mantissa.find_first_not_of("0.");
    if (firstSignificant == std::string_view::npos)
        return text != "-0"; // an integer has no sign of zero to keep
    return std::ranges::count_if(mantissa.substr(firstSignificant), isDigit) <= doubleDigits;
}

std::string tomlText(const Number& number) {
    std::string text = number.spelling();
    return canStandBare(number, text) ? text : fmt::format("\"{}\"", text);
}

std::string tomlText(bool flag) {
    return flag ? "true" : "false";
}

std::string tomlText(const balls::Point& point) {
    return fmt::format("[{}, {}]", tomlText(point.x), tomlText(point.y));
}

std::string tomlText(const std::optional<balls::Region>& region) {
    return fmt::format("[{}, {}]", tomlText(region->from), tomlText(region->to));
}

std::string tomlText(const std::string& text) {
    const bool multiline = text.find('\n') != std::string::npos;
    std::string escaped;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        const bool mayClose = !multiline || at + 1 == text.size() || text[at + 1] == '"';
        if (c == '\\' || (c == '"' && mayClose))
            escaped += {'\\', c};
        else if ((static_cast<unsigned char>(c) < 0x20 && c != '\n') || c == 0x7F)
            escaped += fmt::format("\\u{:04X}", static_cast<int>(c));
        else
            escaped += c;
    }
    return multiline ? fmt::format("\"\"\"\n{}\"\"\"", escaped) : fmt::format("\"{}\"", escaped);
}

class SceneWriter {
public:
    SceneWriter(const Scene& scene, Sink& sink) : scene_(scene), sink_(sink) {}

    void write() {
        text_ = fmt::format("format = {}\nexperiment = \"{}\"\n", sceneFormat,
                            experimentName(scene_.experiment()));
        for (const Section& section : sections(scene_.experiment())) {
            if (section.key.empty())
                writeValues(section, 0, {});
        }
        for (const Section& section : sections(scene_.experiment())) {
            if (section.arity == Section::Arity::List) {
                writeList(section);
            } else if (!section.key.empty() && section.count(scene_) > 0) {
                text_ += fmt::format("\n[{}]\n", section.key);
                writeValues(section, 0, {});
            }
        }
        flush();
    }

private:
    /// Entries leave their defaults out, so that a million of them fit the limit on a file.
    void writeList(const Section& section) {
        Scene fresh = Scene::of(scene_.experiment());
        section.resize(fresh, 1);
        std::vector<Value> defaults;
        defaults.reserve(section.parameters.size());
        for (const Parameter& parameter : section.parameters)
            defaults.push_back(parameter.get(fresh, 0));

        constexpr std::size_t flushBytes = std::size_t{64} * 1024;
        for (std::size_t index = 0; index < section.count(scene_); ++index) {
            text_ += fmt::format("\n[[{}]]\n", section.key);
            writeValues(section, index, defaults);
            if (text_.size() >= flushBytes)
                flush();
        }
    }

    void writeValues(const Section& section, std::size_t index, std::span<const Value> leftOut) {
        for (std::size_t column = 0; column < section.parameters.size(); ++column) {
            const Parameter& parameter = section.parameters[column];
            const Value value = parameter.get(scene_, index);
            if (!leftOut.empty() && !parameter.required && value == leftOut[column])
                continue;
            text_ +=
                fmt::format("{} = {}\n", parameter.key,
                            std::visit([](const auto& held) { return tomlText(held); }, value));
        }
    }

    void flush() {
        written_ += std::ssize(text_);
        checkSceneFileSize(written_, "the scene would not open again: it");
        sink_.write(text_);
        text_.clear();
    }

    const Scene& scene_;
    Sink& sink_;
    std::string text_;
    std::int64_t written_ = 0;
};

} // namespace

void writeScene(const Scene& scene, Sink& sink) {
    SceneWriter(scene, sink).write();
}

} // namespace carom
