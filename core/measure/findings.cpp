#include "core/measure/findings.h"

#include <algorithm>
#include <cassert>

namespace carom::measure {

void Table::addRow(std::span<const double> values) {
    assert(values.size() == columns.size());
    for (std::size_t index = 0; index < values.size(); ++index)
        columns[index].values.push_back(values[index]);
}

void Findings::declareError(const Quantity& of) {
    declare({errorKey(of.key), say("{}, error", of.label), of.unit});
}

void Findings::declareEstimate(const Quantity& quantity) {
    declare(quantity);
    declareError(quantity);
}

void Findings::declarePredicted(const Quantity& quantity) {
    declareEstimate(quantity);
    declare({theoryKey(quantity.key), say("{}, theory", quantity.label), quantity.unit});
}

void Findings::set(std::string_view key, double value) {
    const auto found = std::ranges::find(quantities, key, &Quantity::key);
    quantities.at(static_cast<std::size_t>(found - quantities.begin())).value = value;
}

void Findings::set(std::string_view key, Estimate estimate) {
    set(key, estimate.value);
    set(errorKey(key), std::isfinite(estimate.value) ? estimate.error : unknown);
}

void Findings::addNote(const Text& sentences) {
    note.addSentences(sentences);
}

double Findings::valueOf(std::string_view key) const {
    const auto found = std::ranges::find(quantities, key, &Quantity::key);
    return found != quantities.end() ? found->value : unknown;
}

const Table* Findings::findTable(std::string_view name) const {
    const auto found = std::ranges::find(tables, name, &Table::name);
    return found != tables.end() ? &*found : nullptr;
}

std::string errorKey(std::string_view key) {
    return std::string(key) + "_error";
}

std::string theoryKey(std::string_view key) {
    return std::string(key) + "_theory";
}

} // namespace carom::measure
