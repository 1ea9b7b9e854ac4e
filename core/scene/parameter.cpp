#include "core/scene/parameter.h"

#include "core/model/error.h"
#include "core/model/user_text.h"
#include "core/scene/experiment_description.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

namespace carom {
namespace {

std::vector<const Number*> numbersIn(const Value& value) {
    if (const auto* number = std::get_if<Number>(&value))
        return {number};
    if (const auto* point = std::get_if<balls::Point>(&value))
        return {&point->x, &point->y};
    if (const auto* region = std::get_if<std::optional<balls::Region>>(&value);
        region != nullptr && *region)
        return {&(*region)->from.x, &(*region)->from.y, &(*region)->to.x, &(*region)->to.y};
    return {};
}

[[noreturn]] void refuseValue(const std::string& key, std::string_view text, const Text& reason) {
    throw InputError(say("{} is {}, but {}", key, inQuotes(text), reason), key);
}

/// The numbers of text shaped like `pattern`, in which each # stands for one.
std::vector<Number> numbersShaped(std::string_view text, std::string_view pattern) {
    std::vector<Number> numbers;
    for (const char expected : pattern) {
        text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ')));
        if (expected == '#') {
            std::string spelling(text.substr(0, text.find_first_of(",[]")));
            text.remove_prefix(spelling.size());
            std::erase(spelling, '"');
            if (spelling.empty())
                return {};
            numbers.push_back(Number::parse(spelling));
        } else if (text.starts_with(expected)) {
            text.remove_prefix(1);
        } else {
            return {};
        }
    }
    return text.find_first_not_of(' ') == std::string_view::npos ? numbers : std::vector<Number>();
}

/// From "[a,b]" or "a, b", with or without quotes.
Names namesIn(std::string_view text) {
    if (withoutBlanks(text).empty())
        return std::nullopt;
    constexpr std::string_view gaps = "[], \t\"'";
    std::vector<std::string> names;
    for (std::size_t end = 0, at = 0; (at = text.find_first_not_of(gaps, end)) != text.npos;) {
        end = text.find_first_of(gaps, at);
        names.emplace_back(text.substr(at, end - at));
    }
    return names;
}

Value parseAs(Parameter::Kind kind, std::string_view text) {
    using Kind = Parameter::Kind;
    // Quotes are TOML's way to spell 1/60 or a choice, so people type them here too.
    if (text.size() >= 2 && text.starts_with('"') && text.ends_with('"') && kind != Kind::Line &&
        kind != Kind::Markdown)
        text = text.substr(1, text.size() - 2);
    switch (kind) {
    case Kind::Flag:
        if (const std::string word = lowerCase(text); word == "true" || word == "false")
            return word == "true";
        throw InputError(say("{} is neither true nor false", inQuotes(text)));
    case Kind::Number:
        return Number::parse(text);
    case Kind::Point:
        if (const auto numbers = numbersShaped(text, "[#,#]"); !numbers.empty())
            return balls::Point{numbers[0], numbers[1]};
        throw InputError(say("{} is not a pair of numbers like [0,-9.81]", inQuotes(text)));
    case Kind::Region:
        if (text.empty())
            return std::optional<balls::Region>();
        if (const auto numbers = numbersShaped(text, "[[#,#],[#,#]]"); !numbers.empty())
            return std::optional(balls::Region{{numbers[0], numbers[1]}, {numbers[2], numbers[3]}});
        throw InputError(say("{} is not two corners like [[0,0],[5,10]]", inQuotes(text)));
    case Kind::Names:
        return namesIn(text);
    default:
        return std::string(text);
    }
}

std::string pointText(const balls::Point& point) {
    return fmt::format("[{},{}]", point.x.spelling(), point.y.spelling());
}

/// The index in a key shaped like "ball.3.mass"; 0 for other keys.
std::size_t indexIn(std::string_view key) {
    std::size_t index = 0;
    key.remove_prefix(key.find('.') + 1);
    std::from_chars(key.data(), key.data() + key.size(), index);
    return index;
}

} // namespace

Value Parameter::checked(const Value& value, const std::string& fullKey) const {
    if (kind == Kind::Choice) {
        std::string choice = lowerCase(std::get<std::string>(value));
        if (std::ranges::find(choices, choice) == choices.end())
            refuseValue(fullKey, valueText(value),
                        say("must be one of: {}", fmt::to_string(fmt::join(choices, ", "))));
        return choice;
    }
    if (kind == Kind::Names) {
        Names names = std::get<Names>(value);
        if (names)
            for (std::string& name : *names)
                name = lowerCase(withoutBlanks(name));
        return names;
    }
    if (kind == Kind::Colour) {
        const std::string_view text = withoutBlanks(std::get<std::string>(value));
        const std::optional<balls::Colour> colour = balls::Colour::parse(text);
        if (!colour && !text.empty())
            refuseValue(fullKey, text,
                        say(R"(must be red, green and blue in hex, like "#d55e00")"));
        return colour ? colour->text() : "";
    }
    for (const Number* number : numbersIn(value)) {
        if (const Text objection = range.objection(*number); !objection.empty())
            refuseValue(fullKey, valueText(value), objection);
    }
    return value;
}

std::string Address::key() const {
    if (section->key.empty())
        return std::string(parameter->key);
    if (section->arity == Section::Arity::List)
        return fmt::format("{}.{}.{}", section->key, index, parameter->key);
    return fmt::format("{}.{}", section->key, parameter->key);
}

Value Address::get(const Scene& scene) const {
    if (index < section->count(scene))
        return parameter->get(scene, index);
    Scene defaults = Scene::of(scene.experiment());
    section->resize(defaults, 1);
    return parameter->get(defaults, 0);
}

void Address::set(Scene& scene, const Value& value) const {
    const std::string fullKey = key();
    const Value accepted = parameter->checked(value, fullKey);
    if (!scene.description().anyMagnitude) {
        for (const Number* number : numbersIn(accepted)) {
            if (!number->fitsDouble())
                refuseValue(fullKey, valueText(value),
                            say("balls' values must be within a double's range, 1e-307 to 1e308"));
        }
    }
    if (index >= section->count(scene))
        section->resize(scene, index + 1);
    parameter->store(scene, index, accepted);
}

Value Address::parse(std::string_view text) const {
    if (const std::string word = lowerCase(withoutBlanks(text));
        parameter->optional && (word.empty() || word == "none" || word == R"("none")"))
        return Unset();
    try {
        return parseAs(parameter->kind, text);
    } catch (const InputError& error) {
        throw InputError(say("{}: {}", key(), error.message()), key());
    }
}

Address findKey(const Scene& scene, std::string_view key) {
    const std::string wanted = lowerCase(withoutBlanks(key));
    std::vector<std::string> known;
    for (const Section& section : sections(scene.experiment())) {
        const bool list = section.arity == Section::Arity::List;
        for (const Parameter& parameter : section.parameters) {
            const Address address{&section, &parameter, list ? indexIn(wanted) : 0};
            known.push_back(address.key());
            if (known.back() != wanted)
                continue;
            if (const std::size_t count = section.count(scene); list && address.index >= count)
                throw InputError(
                    say("there is no {}: the scene has {} [[{}]] tables, counted from 0", wanted,
                        count, section.key),
                    wanted);
            return address;
        }
    }
    throw InputError(say("unknown key {} for {}; the nearest known key is {}", inQuotes(key),
                         experimentName(scene.experiment()), nearestSpelling(key, known)));
}

void setKey(Scene& scene, std::string_view key, std::string_view text) {
    const Address address = findKey(scene, key);
    address.set(scene, address.parse(text));
}

std::string valueText(const Value& value) {
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    if (const auto* number = std::get_if<Number>(&value))
        return number->spelling();
    if (const auto* point = std::get_if<balls::Point>(&value))
        return pointText(*point);
    if (const auto* region = std::get_if<std::optional<balls::Region>>(&value))
        return *region
                   ? fmt::format("[{},{}]", pointText((*region)->from), pointText((*region)->to))
                   : "";
    if (const auto* names = std::get_if<Names>(&value))
        return *names ? fmt::format("[{}]", fmt::join(**names, ",")) : "";
    if (std::holds_alternative<Unset>(value))
        return "none";
    return std::get<std::string>(value);
}

} // namespace carom
