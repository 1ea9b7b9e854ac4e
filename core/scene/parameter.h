#pragma once

#include "core/model/row.h"
#include "core/scene/scene.h"

#include <functional>
#include <span>

namespace carom {

/// The value of an optional number that is not given. It is spelt "none".
struct Unset {
    bool operator==(const Unset&) const = default;
};

/// A parameter's value. Choices, colours and text are strings; an absent region is the whole box.
using Value = std::variant<bool, Number, balls::Point, std::optional<balls::Region>, std::string,
                           Names, Unset>;

/// One row of the table that drives forms, dialogs, files, `--set` and sweeps.
struct Parameter {
    enum class Kind { Flag, Number, Point, Region, Choice, Line, Markdown, Colour, Names };

    std::string_view key; ///< within its section: "mass"
    std::string_view label;
    std::string_view unit;
    std::string_view help;
    Kind kind = Kind::Number;
    Range range;
    std::vector<std::string_view> choices;
    bool required = false; ///< a file must give it
    bool optional = false; ///< a number that may be Unset
    bool detail = false;   ///< few scenes need it, so short forms and lists leave it out
    bool anyValue = false; ///< a Line that holds some other key's value, as `--set` spells it
    /// The scene format that brought the key. After the first, a key is saved only where it is
    /// needed, and the file then has that format.
    int since = 1;
    /// The key of the same table that this one spells in another way. A file gives only one of
    /// them.
    std::string_view insteadOf;
    /// For both of those: whether the scene has this spelling. Unset for other rows.
    std::function<bool(const Scene&, std::size_t index)> chosen;
    /// `index` picks the entry of a list section, and is otherwise 0.
    std::function<Value(const Scene&, std::size_t index)> get;
    /// Stores a value that checked() has passed.
    std::function<void(Scene&, std::size_t index, const Value&)> store;

    /// The value, with a choice, a colour or names in their own spelling. Throws InputError naming
    /// `fullKey`.
    [[nodiscard]] Value checked(const Value& value, const std::string& fullKey) const;
};

/// A table of a scene file, and a group of a dialog.
struct Section {
    enum class Arity { One, Optional, List };

    std::string_view key; ///< empty for the top of the file; "box.left" is within "box"
    std::string_view label;
    Arity arity = Arity::One;
    std::vector<Parameter> parameters;
    /// How many the scene has: 1; 0 or 1; or the list's length.
    std::function<std::size_t(const Scene&)> count;
    /// Adds default entries or drops the last ones. Unset for Arity::One.
    std::function<void(Scene&, std::size_t)> resize;
};

/// In file order. `format` and `experiment` are the file's own keys, and are not among them.
std::span<const Section> sections(Experiment experiment);

/// One value of a scene.
struct Address {
    const Section* section = nullptr;
    const Parameter* parameter = nullptr;
    std::size_t index = 0;

    /// "title", "big.mass", "ball.0.mass".
    [[nodiscard]] std::string key() const;
    /// The default, where an optional section is absent.
    [[nodiscard]] Value get(const Scene& scene) const;
    /// Checks the value alone, and adds an absent optional section. Throws InputError.
    void set(Scene& scene, const Value& value) const;
    /// Reads a value as `--set` spells it: 100^5, true, euler, [0,-9.81], [[0,0],[5,10]].
    [[nodiscard]] Value parse(std::string_view text) const;
};

/// Looks a key up in any letter case. Throws InputError that names the nearest known key.
Address findKey(const Scene& scene, std::string_view key);

/// findKey, parse and set in one.
void setKey(Scene& scene, std::string_view key, std::string_view text);

/// The inverse of Address::parse.
std::string valueText(const Value& value);

} // namespace carom
