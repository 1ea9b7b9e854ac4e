#include "core/io/scene_file.h"

#include "core/model/error.h"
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

std::string tomlText(Unset unset) {
    return fmt::format("\"{}\"", valueText(unset));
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

std::string tomlText(const Names& names) {
    std::string list;
    for (const std::string& name : *names)
        list += (list.empty() ? "" : ", ") + tomlText(name);
    return fmt::format("[{}]", list);
}

/// Which of a section's values a file holds.
class SavedRows {
public:
    SavedRows(const Scene& scene, const Section& section) : scene_(scene), section_(section) {
        const Scene fresh = Scene::of(scene.experiment());
        defaults_.reserve(section.parameters.size());
        for (const Parameter& parameter : section.parameters)
            defaults_.push_back(Address{&section, &parameter, 0}.get(fresh));
    }

    /// None if it is left out. Lists leave their defaults out, so that a million entries fit the
    /// limit on a file, and so do later formats' keys, so that an older program can read it.
    [[nodiscard]] std::optional<Value> value(const Parameter& parameter, std::size_t index) const {
        if (parameter.chosen && !parameter.chosen(scene_, index))
            return std::nullopt;
        Value value = parameter.get(scene_, index);
        if (parameter.anyValue)
            return inItsOwnType(std::get<std::string>(value), index);
        const bool always = parameter.required || !parameter.insteadOf.empty() ||
                            (parameter.since == 1 && section_.arity != Section::Arity::List);
        const auto column = static_cast<std::size_t>(&parameter - section_.parameters.data());
        if (!always && value == defaults_[column])
            return std::nullopt;
        return value;
    }

private:
    /// A change's value as its key would be written: 4, not "4".
    [[nodiscard]] Value inItsOwnType(const std::string& text, std::size_t index) const {
        try {
            Value value = findKey(scene_, scene_.balls().changes[index].key).parse(text);
            const bool bare = std::holds_alternative<Number>(value) ||
                              std::holds_alternative<balls::Point>(value) ||
                              std::holds_alternative<bool>(value);
            return bare && valueText(value) == text ? value : text;
        } catch (const InputError&) {
            return text; // a draft is saved as it is
        }
    }

    const Scene& scene_;
    const Section& section_;
    std::vector<Value> defaults_;
};

int oldestFormatFor(const Scene& scene, const Monitor& monitor) {
    int format = 1;
    for (const Section& section : sections(scene.experiment())) {
        const SavedRows rows(scene, section);
        const std::size_t count = section.count(scene);
        for (const Parameter& parameter : section.parameters) {
            monitor.check();
            for (std::size_t index = 0; index < count && parameter.since > format; ++index)
                if (rows.value(parameter, index))
                    format = parameter.since;
        }
    }
    return format;
}

class SceneWriter {
public:
    SceneWriter(const Scene& scene, Sink& sink, Monitor monitor = {})
        : scene_(scene), sink_(sink), monitor_(std::move(monitor)) {}

    /// `listsAlone`: only its objects.
    void write(bool listsAlone) {
        text_ = fmt::format("format = {}\nexperiment = \"{}\"\n", oldestFormatFor(scene_, monitor_),
                            experimentName(scene_.experiment()));
        for (const bool top : {true, false})
            for (const Section& section : sections(scene_.experiment()))
                if (section.key.empty() == top &&
                    (!listsAlone || section.arity == Section::Arity::List))
                    writeSection(section);
        flush();
    }

private:
    /// A table that every scene has is left out when it has nothing to say.
    void writeSection(const Section& section) {
        constexpr std::size_t flushBytes = std::size_t{64} * 1024;
        const SavedRows rows(scene_, section);
        for (std::size_t index = 0; index < section.count(scene_); ++index) {
            std::string lines;
            for (const Parameter& parameter : section.parameters)
                if (const std::optional<Value> value = rows.value(parameter, index))
                    lines += fmt::format(
                        "{} = {}\n", parameter.key,
                        std::visit([](const auto& held) { return tomlText(held); }, *value));
            if (section.arity == Section::Arity::List)
                text_ += fmt::format("\n[[{}]]\n", section.key);
            else if (!section.key.empty() &&
                     (!lines.empty() || section.arity == Section::Arity::Optional))
                text_ += fmt::format("\n[{}]\n", section.key);
            text_ += lines;
            if (text_.size() >= flushBytes) {
                flush();
                // One list is nearly all of a long scene.
                monitor_.report(static_cast<double>(index) /
                                static_cast<double>(section.count(scene_)));
            }
        }
    }

    void flush() {
        written_ += std::ssize(text_);
        checkSceneFileSize(written_, say("the scene would not open again: it"));
        sink_.write(text_);
        text_.clear();
    }

    const Scene& scene_;
    Sink& sink_;
    Monitor monitor_;
    std::string text_;
    std::int64_t written_ = 0;
};

} // namespace

void writeScene(const Scene& scene, Sink& sink, const Monitor& monitor) {
    SceneWriter(scene, sink, monitor).write(false);
}

void writeObjects(const Scene& scene, Sink& sink) {
    SceneWriter(scene, sink).write(true);
}

} // namespace carom
