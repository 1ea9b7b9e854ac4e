#include "core/io/summary_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace carom {
namespace {

/// A paragraph of its own, with each error beside its value.
std::string findingsText(const measure::Findings& findings) {
    std::string text;
    std::string merged;
    for (const auto& [key, label, unit, value] : findings.quantities) {
        if (!std::isfinite(value) || key == merged)
            continue;
        merged = measure::errorKey(key);
        const double error = findings.valueOf(merged);
        text += fmt::format("{:<27} {}{}{}{}\n", label.english(), value + 0.0,
                            std::isfinite(error) ? fmt::format(" ± {:.2g}", error) : "",
                            unit.empty() ? "" : " ", unit);
    }
    if (!findings.note.empty())
        text += findings.note.english() + '\n';
    return text.empty() ? text : '\n' + text;
}

} // namespace

std::string summaryJson(const Summary& summary) {
    using Kind = SummaryField::Kind;
    std::vector<std::string> members;
    for (const SummaryField& field : summaryFields(summary)) {
        // Numbers go in as they are spelt, so that JSON, text and CSV show the same digits.
        const bool isString =
            field.value && (field.kind == Kind::Text || field.kind == Kind::Digits);
        members.push_back(fmt::format("  {}: {}", nlohmann::json(field.key).dump(),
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
        if (value && field.spells.empty() && !field.measured)
            text += fmt::format("{:<16}{}{}{}\n", field.label.english(), *value,
                                field.unit.empty() ? "" : " ", field.unit);
    }
    return text + findingsText(summary.findings);
}

} // namespace carom
