#include "core/io/summary_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace carom {

std::string summaryJson(const Summary& summary) {
    using Kind = SummaryField::Kind;
    std::vector<std::string> members;
    for (const SummaryField& field : summaryFields(summary)) {
        // Numbers go in as they are spelt, so that JSON, text and CSV show the same digits.
        const bool isString =
            field.value && (field.kind == Kind::Text || field.kind == Kind::Digits);
        members.push_back(fmt::format("  \"{}\": {}", field.key,
                                      isString ? nlohmann::json(*field.value).dump()
                                               : field.value.value_or("null")));
    }
    return fmt::format("{{\n{}\n}}\n", fmt::join(members, ",\n"));
}

std::string summaryText(const Summary& summary) {
    const std::vector<SummaryField> fields = summaryFields(summary);
    std::string text;
    for (const SummaryField& field : fields) {
        const auto inFull = std::ranges::find(fields, field.key, &SummaryField::spells);
        const auto& value = !field.value && inFull != fields.end() ? inFull->value : field.value;
        if (value && field.spells.empty())
            text += fmt::format("{:<16}{}{}{}\n", field.label, *value,
                                field.unit.empty() ? "" : " ", field.unit);
    }
    return text;
}

} // namespace carom
