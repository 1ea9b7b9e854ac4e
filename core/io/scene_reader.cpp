#include "core/balls/nouns.h"
#include "core/io/scene_file.h"

#include "core/io/toml_values.h"
#include "core/model/error.h"
#include "core/model/limits.h"
#include "core/model/user_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace carom {
namespace {

/// The line that each table and value of a file stands on; 0 for those it leaves out.
class KeyLines {
public:
    /// With no parameter, the line of the table's header.
    std::uint32_t& of(const Address& address) {
        const std::vector<Parameter>& parameters = address.section->parameters;
        const std::size_t stride = parameters.size() + 1;
        std::vector<std::uint32_t>& lines = lines_[address.section];
        lines.resize(std::max(lines.size(), (address.index + 1) * stride));
        const auto column = address.parameter ? address.parameter - parameters.data() + 1 : 0;
        return lines[address.index * stride + static_cast<std::size_t>(column)];
    }

private:
    std::map<const Section*, std::vector<std::uint32_t>> lines_;
};

/// Throws LineFault where the file is at fault.
class SceneReader {
public:
    void read(std::string_view text, const Monitor& monitor) {
        TomlSource source(text);
        for (std::size_t bytesRead = 0; const TomlSource::Piece& piece : source.pieces()) {
            monitor.report(static_cast<double>(bytesRead) / static_cast<double>(text.size() + 1));
            bytesRead += piece.text.size();
            TomlValues values(source, piece);
            if (piece.linesBefore == 0)
                readPreamble(values);
            for (const auto& [key, node] : TomlValues::entries(values.root()))
                readTopLevel(values, key, *node);
        }
    }

    void override(std::string_view assignment) {
        const std::size_t equals = assignment.find('=');
        if (equals == std::string_view::npos)
            throw InputError(
                say("{} sets nothing: write KEY=VALUE, like big.mass=100^5", inQuotes(assignment)));
        const Address address = findKey(scene_, assignment.substr(0, equals));
        refuseRivalOf(address, overridden);
        address.set(scene_, address.parse(assignment.substr(equals + 1)));
        lines_.of(address) = overridden;
    }

    Scene take(SceneChecks checks) {
        try {
            if (checks == SceneChecks::All)
                validate(scene_);
        } catch (const InputError& error) {
            const std::uint32_t line = lineOfKey(error.key());
            if (line == overridden)
                throw;
            throw LineFault{line, error.message(), error.key()};
        }
        return std::move(scene_);
    }

private:
    static constexpr std::uint32_t overridden = UINT32_MAX;

    void readPreamble(TomlValues& values) {
        const auto entries = TomlValues::entries(values.root());
        const auto find = [&entries](std::string_view key) {
            const auto found = std::ranges::find(entries, key, &TomlValues::Entry::key);
            return found == entries.end() ? nullptr : found->node;
        };
        if (const toml::node* format = find("format"))
            atLine(values.line(*format), [&] { checkFormat(values.number(*format)); });

        const toml::node* experiment = find("experiment");
        if (experiment == nullptr)
            refuseMissingExperiment(values, entries);
        const std::string name = lowerCase(experiment->value_or(std::string_view()));
        for (const Experiment known : allExperiments) {
            if (name == experimentName(known)) {
                scene_ = Scene::of(known);
                return;
            }
        }
        throw LineFault{values.line(*experiment),
                        say(R"(experiment is {}, and must be "blocks" or "balls")",
                            experiment->is_string() ? Text(inQuotes(name)) : say("not text"))};
    }

    static void checkFormat(const Number& format) {
        if (format.exact() > sceneFormat)
            throw InputError(say("the scene has format {}, which is newer than this "
                                 "program's format {}; open it with a newer Carom",
                                 inQuotes(format.spelling()), sceneFormat));
        if (!Range{.least = 1.0, .whole = true}.objection(format).empty())
            throw InputError(say("format is {}, and must be a whole number from 1 to {}",
                                 inQuotes(format.spelling()), sceneFormat));
    }

    [[noreturn]] static void
    refuseMissingExperiment(const TomlValues& values,
                            const std::vector<TomlValues::Entry>& entries) {
        const std::vector<std::string> known = topLevelKeys(Experiment::Balls);
        for (const auto& [key, node] : entries) {
            if (node->is_string() && nearestSpelling(key, known) == "experiment")
                refuseKey(values.line(*node), "", key, known);
        }
        throw LineFault{
            1, say(R"(the scene needs experiment = "blocks" or "balls", above any table)")};
    }

    static std::vector<std::string> topLevelKeys(Experiment experiment) {
        std::vector<std::string> keys{"format", "experiment"};
        for (const Section& section : sections(experiment)) {
            if (!section.key.empty()) {
                keys.emplace_back(section.key);
                continue;
            }
            for (const Parameter& parameter : section.parameters)
                keys.emplace_back(parameter.key);
        }
        return keys;
    }

    [[noreturn]] static void refuseKey(std::uint32_t line, const std::string& prefix,
                                       const std::string& key, std::span<const std::string> known) {
        throw LineFault{line, say(R"(unknown key {}; the nearest known key is "{}{}")",
                                  inQuotes(prefix + key), prefix, nearestSpelling(key, known))};
    }

    void readTopLevel(TomlValues& values, const std::string& key, const toml::node& node) {
        if ((key == "format" || key == "experiment") && node.is_value())
            return;
        for (const Section& section : sections(scene_.experiment())) {
            if (!section.key.empty()) {
                if (section.key == key)
                    return readSection(values, section, node);
            } else if (const Parameter* parameter = findParameter(section, key)) {
                return readValue(values, {&section, parameter, 0}, node);
            }
        }
        refuseIfInAnotherTable(key, values.line(node), "");
        refuseKey(values.line(node), "", key, topLevelKeys(scene_.experiment()));
    }

    /// A known key under a forgotten table header is no misspelling.
    void refuseIfInAnotherTable(const std::string& key, std::uint32_t line,
                                const std::string& prefix) const {
        Text homes;
        for (const Section& section : sections(scene_.experiment())) {
            if (section.key.empty() || findParameter(section, key) == nullptr)
                continue;
            const Text home = section.arity == Section::Arity::List
                                  ? fmt::format("[[{}]]", section.key)
                                  : fmt::format("[{}]", section.key);
            homes = homes.empty() ? home : say("{} or {}", homes, home);
        }
        if (!homes.empty())
            throw LineFault{
                line, say(R"(unknown key "{0}{1}"; "{1}" belongs under {2})", prefix, key, homes)};
    }

    static const Parameter* findParameter(const Section& section, std::string_view key) {
        const auto found = std::ranges::find(section.parameters, key, &Parameter::key);
        return found == section.parameters.end() ? nullptr : &*found;
    }

    [[nodiscard]] const Section* findWithin(const Section& outer, std::string_view key) const {
        const std::span<const Section> all = sections(scene_.experiment());
        const auto found =
            std::ranges::find(all, fmt::format("{}.{}", outer.key, key), &Section::key);
        return found == all.end() ? nullptr : &*found;
    }

    void readSection(TomlValues& values, const Section& section, const toml::node& node) {
        if (section.arity != Section::Arity::List) {
            if (!node.is_table())
                throw LineFault{values.line(node),
                                say("{0} is one table: write [{0}]", section.key)};
            if (section.arity == Section::Arity::Optional)
                section.resize(scene_, 1);
            return readTable(values, section, 0, *node.as_table());
        }
        const toml::array* list = node.as_array();
        if (list == nullptr || !(list->empty() || list->is_array_of_tables()))
            throw LineFault{values.line(node),
                            say("{0} is a list: write [[{0}]] above each", section.key)};
        for (const toml::node& entry : *list) {
            const std::size_t index = section.count(scene_);
            if (static_cast<std::int64_t>(index) >= limits::balls)
                throw LineFault{values.line(entry),
                                say("the scene is past the limit of {}",
                                    balls::nameCount(section.key, say("1,000,000")))};
            section.resize(scene_, index + 1);
            readTable(values, section, index, *entry.as_table());
        }
    }

    void readTable(TomlValues& values, const Section& section, std::size_t index,
                   const toml::table& table) {
        const std::vector<TomlValues::Entry> entries = TomlValues::entries(table);
        // [box.left] implies a [box], which the file may also give elsewhere.
        if (entries.empty() || !std::ranges::all_of(entries, [&](const TomlValues::Entry& entry) {
                return entry.node->is_table() && findWithin(section, entry.key) != nullptr;
            }))
            noteLine({&section, nullptr, index}, values.line(table));
        for (const auto& [key, node] : entries) {
            if (const Parameter* parameter = findParameter(section, key))
                readValue(values, {&section, parameter, index}, *node);
            else if (const Section* inner = findWithin(section, key))
                readSection(values, *inner, *node);
            else
                refuseKeyIn(section, key, values.line(*node));
        }
        for (const Parameter& parameter : section.parameters) {
            const Address address{&section, &parameter, index};
            if (!parameter.required || lines_.of(address) != 0 ||
                (parameter.chosen && !parameter.chosen(scene_, index)))
                continue;
            const auto rival =
                std::ranges::find(section.parameters, parameter.key, &Parameter::insteadOf);
            throw LineFault{
                values.line(table),
                say("{} is missing{}", address.key(),
                    rival != section.parameters.end() ? say("; give it, or {}", rival->key) : ""),
                address.key()};
        }
    }

    [[noreturn]] void refuseKeyIn(const Section& section, const std::string& key,
                                  std::uint32_t line) const {
        refuseIfInAnotherTable(key, line, fmt::format("{}.", section.key));
        const std::vector<std::string> topLevel = topLevelKeys(scene_.experiment());
        if (std::ranges::find(topLevel, key) != topLevel.end())
            throw LineFault{line, say("unknown key \"{0}.{1}\"; \"{1}\" belongs at the top "
                                      "of the file, above any table",
                                      section.key, key)};
        std::vector<std::string> known;
        known.reserve(section.parameters.size());
        for (const Parameter& parameter : section.parameters)
            known.emplace_back(parameter.key);
        for (const Section& inner : sections(scene_.experiment()))
            if (inner.key.starts_with(fmt::format("{}.", section.key)))
                known.emplace_back(inner.key.substr(section.key.size() + 1));
        refuseKey(line, fmt::format("{}.", section.key), key, known);
    }

    void readValue(TomlValues& values, const Address& address, const toml::node& node) {
        noteLine(address, values.line(node));
        atLine(values.line(node), [&] {
            refuseRivalOf(address, 1);
            address.set(scene_, values.value(address, node));
        });
    }

    /// Refuses a second spelling of a value that was given on `firstLine` or after it. So an
    /// override may replace the file's spelling, but not another override's.
    void refuseRivalOf(const Address& address, std::uint32_t firstLine) {
        const Parameter& own = *address.parameter;
        if (!own.chosen)
            return;
        for (const Parameter& other : address.section->parameters) {
            const Address rival{address.section, &other, address.index};
            if ((other.insteadOf == own.key || other.key == own.insteadOf) &&
                lines_.of(rival) >= firstLine)
                throw InputError(say("{} and {} exclude each other: give one of them", rival.key(),
                                     address.key()),
                                 address.key());
        }
    }

    /// toml++ finds repeats within one piece and one letter case; this finds the rest.
    void noteLine(const Address& address, std::uint32_t line) {
        std::uint32_t& known = lines_.of(address);
        if (known != 0) {
            const std::string name =
                address.parameter ? address.key() : fmt::format("[{}]", address.section->key);
            throw LineFault{line, say("{} was already given on line {}", name, known)};
        }
        known = line;
    }

    template <class Action>
    static void atLine(std::uint32_t line, const Action& action) {
        try {
            action();
        } catch (const InputError& error) {
            throw LineFault{line, error.message(), error.key()};
        }
    }

    /// The value's line, or else its table's; 0 when the file has neither.
    std::uint32_t lineOfKey(const std::string& key) {
        try {
            const Address address = findKey(scene_, key);
            const std::uint32_t line = lines_.of(address);
            return line != 0 ? line : lines_.of({address.section, nullptr, address.index});
        } catch (const InputError&) {
            return 0; // the fault lies with no single value
        }
    }

    Scene scene_;
    KeyLines lines_;
};

} // namespace

Scene readScene(std::string_view text, std::string_view name,
                std::span<const std::string> overrides, SceneChecks checks,
                const Monitor& monitor) {
    checkSceneFileSize(std::ssize(text), std::string(name));
    try {
        SceneReader reader;
        reader.read(text, monitor);
        for (const std::string& assignment : overrides)
            reader.override(assignment);
        return reader.take(checks);
    } catch (const LineFault& fault) {
        if (fault.line == 0)
            throw InputError(say("{}: {}", name, fault.message), fault.key);
        throw InputError(fmt::format("{}:{}: ", name, fault.line) + fault.message, fault.key);
    }
}

void checkSceneFileSize(std::int64_t bytes, const Text& name) {
    if (bytes > limits::sceneFileBytes)
        throw InputError(say("{} is past the limit of 256 MB for a scene file", name));
}

} // namespace carom
