#include "core/io/toml_values.h"

#include "core/model/error.h"
#include "core/model/user_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

constexpr auto fractionAdvice =
    phrase(R"(put a fraction or a power in quotes, like "1/60" or "100^50")");

/// The cause of a syntax error in the user's terms, where it is one of the usual ones.
Text syntaxAdvice(std::string_view line, std::string_view description) {
    const std::size_t equals = line.find('=');
    const std::string_view value = equals == std::string_view::npos
                                       ? ""
                                       : line.substr(equals + 1, line.find('#') - equals - 1);
    const auto has = [value](std::string_view characters) {
        return value.find_first_of(characters) != std::string_view::npos;
    };
    if (description.find("saw '/'") != std::string_view::npos ||
        description.find("saw '^'") != std::string_view::npos)
        return Text::of(fractionAdvice);
    if (has("\"'") || description.find("redefine") != std::string_view::npos)
        return std::string(description);
    if (has(",") && !has("[{"))
        return say(
            "write a decimal point, not a comma, with no thousands separators, and put a pair "
            "in brackets: [1.5, 2]");
    if (has("^/"))
        return Text::of(fractionAdvice);
    if (value.find_first_not_of(" \t") != std::string_view::npos && !has("[{"))
        return say("put text, and a number that TOML cannot hold, in quotes ({})", description);
    return std::string(description);
}

Names namesOf(const toml::node& node) {
    const toml::array* list = node.as_array();
    if (list == nullptr || !(list->empty() || list->is_homogeneous<std::string>()))
        throw InputError(say(R"(names in quotes are needed, like ["phase", "energy"])"));
    std::vector<std::string> names;
    for (const toml::node& name : *list)
        names.push_back(name.as_string()->get());
    return names;
}

} // namespace

TomlValues::TomlValues(TomlSource& source, const TomlSource::Piece& piece)
    : source_(source), linesBefore_(piece.linesBefore) {
    try {
        root_ = toml::parse(piece.text);
    } catch (const toml::parse_error& error) {
        const std::uint32_t line = linesBefore_ + std::max(1U, error.source().begin.line);
        if (error.description().find("utf-8") != std::string_view::npos)
            throw LineFault{line, say("the text near here is not UTF-8; save the file as UTF-8")};
        std::string_view text = source_.from(line, 1);
        text = text.substr(0, text.find_first_of("\r\n"));
        throw LineFault{line, say("cannot read {}: {}", inQuotes(text),
                                  syntaxAdvice(text, error.description()))};
    }
}

std::vector<TomlValues::Entry> TomlValues::entries(const toml::table& table) {
    std::vector<Entry> result;
    result.reserve(table.size());
    for (const auto& [key, node] : table)
        result.push_back({lowerCase(key.str()), &node});
    std::sort(result.begin(), result.end(), [](const Entry& a, const Entry& b) {
        return a.node->source().begin < b.node->source().begin;
    });
    return result;
}

std::uint32_t TomlValues::line(const toml::node& node) const {
    return linesBefore_ + node.source().begin.line;
}

Number TomlValues::number(const toml::node& node) {
    if (const auto* quoted = node.as_string())
        return Number::parse(quoted->get());
    if (const auto* whole = node.as_integer())
        return Number::parse(fmt::to_string(whole->get()));
    const auto* real = node.as_floating_point();
    if (real == nullptr)
        throw InputError(say("a number is needed here"));

    const std::string_view rest = source_.from(line(node), node.source().begin.column);
    std::string spelling(rest.substr(0, rest.find_first_of(" \t\r\n,]}#")));
    // A saved run is millions of doubles in their shortest form, which need no big arithmetic.
    if (std::isnormal(real->get()) && Number(real->get()).spelling() == spelling)
        return real->get();
    std::erase(spelling, '_');
    return Number::parse(spelling);
}

balls::Point TomlValues::point(const toml::node& node) {
    const toml::array* pair = node.as_array();
    if (pair != nullptr && pair->size() > 2)
        throw InputError(say("two numbers are needed, like [1.5, 2], not {}; write a "
                             "decimal point, not a comma",
                             pair->size()));
    if (pair == nullptr || pair->size() != 2)
        throw InputError(say("two numbers are needed, like [1.5, 2]"));
    return {number((*pair)[0]), number((*pair)[1])};
}

Value TomlValues::unquotedValue(const Parameter& parameter, const toml::node& node) {
    if (parameter.anyValue)
        return valueText(node.is_boolean() ? Value(node.as_boolean()->get())
                         : node.is_array() ? Value(point(node))
                                           : Value(number(node)));
    switch (parameter.kind) {
    case Parameter::Kind::Number:
        return number(node);
    case Parameter::Kind::Point:
        return point(node);
    case Parameter::Kind::Flag:
        if (const auto* flag = node.as_boolean())
            return flag->get();
        throw InputError(say("true or false is needed here"));
    case Parameter::Kind::Region:
        if (const toml::array* corners = node.as_array(); corners && corners->size() == 2)
            return std::optional(balls::Region{point((*corners)[0]), point((*corners)[1])});
        throw InputError(say("two corners are needed, like [[0, 0], [5, 10]]"));
    case Parameter::Kind::Names:
        return namesOf(node);
    default:
        throw InputError(say("text in quotes is needed here"));
    }
}

Value TomlValues::value(const Address& address, const toml::node& node) {
    const Parameter::Kind kind = address.parameter->kind;
    if (const auto* quoted = node.as_string()) {
        const bool isText = kind == Parameter::Kind::Line || kind == Parameter::Kind::Markdown;
        return isText ? Value(quoted->get()) : address.parse(quoted->get());
    }
    try {
        return unquotedValue(*address.parameter, node);
    } catch (const InputError& error) {
        throw InputError(say("{}: {}", address.key(), error.message()), address.key());
    }
}

} // namespace carom
