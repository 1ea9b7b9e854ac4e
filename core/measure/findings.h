#pragma once

#include "core/measure/statistics.h"
#include "core/model/text.h"
#include "core/model/vec2.h"

#include <string>
#include <string_view>

namespace carom::measure {

/// One number of a summary. The standard error of KEY is KEY_error, and what theory says of it is
/// KEY_theory.
struct Quantity {
    std::string key;
    Text label;
    std::string_view unit = {};
    double value = unknown;
};

struct Column {
    std::string key;
    Text label;
    std::string_view unit = {};
    std::vector<double> values = {};
};

/// A curve that theory or a fit draws beside a column.
struct Expectation {
    Text name;
    std::vector<Vec2> points;
    std::size_t column = 1;
};

/// What a measurement found. Its other columns are plotted against the first.
struct Table {
    std::vector<Column> columns;
    std::vector<Expectation> expected = {};
    std::string_view name = {};
    Text note = {}; ///< sentences on what is missing, and why

    /// One value for each column.
    void addRow(std::span<const double> values);
    void addRow(std::initializer_list<double> values) { addRow(std::span(values)); }
};

/// All that was measured in a run. Which quantities it has is settled before the run.
struct Findings {
    std::vector<Quantity> quantities;
    std::vector<Table> tables = {};
    Text note = {}; ///< sentences on what is missing, and why

    void declare(Quantity quantity) { quantities.push_back(std::move(quantity)); }
    void declareError(const Quantity& of);
    /// With its error.
    void declareEstimate(const Quantity& quantity);
    /// With its error and its theory.
    void declarePredicted(const Quantity& quantity);

    /// The quantity has been declared.
    void set(std::string_view key, double value);
    void set(std::string_view key, Estimate estimate);
    void addNote(const Text& sentences);

    /// Unknown for one that it does not have.
    [[nodiscard]] double valueOf(std::string_view key) const;
    /// Null if it was not measured.
    [[nodiscard]] const Table* findTable(std::string_view name) const;
};

std::string errorKey(std::string_view key);
std::string theoryKey(std::string_view key);

/// Points of a smooth function from one x to another.
template <class Function>
std::vector<Vec2> graphOf(Function function, double from, double to) {
    constexpr int steps = 200;
    std::vector<Vec2> points;
    for (int step = 0; step <= steps; ++step) {
        const double x = from + (to - from) * step / steps;
        points.push_back({x, function(x)});
    }
    return points;
}

} // namespace carom::measure
