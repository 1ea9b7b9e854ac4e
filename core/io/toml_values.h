#pragma once

#include "core/io/toml_source.h"
#include "core/scene/parameter.h"

#include <toml++/toml.h>

namespace carom {

/// One parsed piece of a scene file, whose nodes it turns into parameter values.
class TomlValues {
public:
    struct Entry {
        std::string key; ///< in lower case
        const toml::node* node = nullptr;
    };

    /// Throws LineFault for what is not TOML.
    TomlValues(TomlSource& source, const TomlSource::Piece& piece);

    [[nodiscard]] const toml::table& root() const { return root_; }
    /// In the order of the file.
    static std::vector<Entry> entries(const toml::table& table);
    [[nodiscard]] std::uint32_t line(const toml::node& node) const;

    /// These throw InputError for a node of the wrong shape.
    Value value(const Address& address, const toml::node& node);
    Number number(const toml::node& node);

private:
    balls::Point point(const toml::node& node);
    Value unquotedValue(const Parameter& parameter, const toml::node& node);

    TomlSource& source_;
    std::uint32_t linesBefore_;
    toml::table root_;
};

} // namespace carom
