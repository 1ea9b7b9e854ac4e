#include "core/io/study_csv.h"

#include "core/model/decimal_spelling.h"
#include "core/model/error.h"

namespace carom {
namespace {

/// `error` keeps its place after this key, so that a new key moves no older column.
constexpr std::string_view keyBeforeError = "explanation";

std::vector<SummaryField> summaryColumns(bool withErrors) {
    Summary blank;
    if (withErrors)
        blank.errors.emplace();
    return summaryFields(blank);
}

void endStudyHeader(bool withErrors, CsvWriter& csv) {
    for (const SummaryField& field : summaryColumns(withErrors)) {
        csv.text(field.key);
        if (field.key == keyBeforeError)
            csv.text("error");
    }
    csv.endRow();
}

void endStudyRow(const std::optional<Summary>& summary, std::string_view failure, bool withErrors,
                 CsvWriter& csv) {
    for (const SummaryField& field :
         summary ? summaryFields(*summary) : summaryColumns(withErrors)) {
        if (!summary || !field.value)
            csv.empty();
        else if (field.kind == SummaryField::Kind::Text || field.kind == SummaryField::Kind::Flag)
            csv.text(*field.value);
        else
            csv.digits(*field.value);
        if (field.key == keyBeforeError)
            csv.text(failure);
    }
    csv.endRow();
}

void writeVariedValue(const std::string& value, CsvWriter& csv) {
    try {
        csv.digits(decimalSpelling(Number::parse(value)));
    } catch (const InputError&) {
        csv.text(value); // a choice, a pair, or the bad value of a row that failed
    }
}

} // namespace

void writeSweepHeader(const Sweep& sweep, CsvWriter& csv) {
    // The summary has an `engine` of its own, and no two columns may share a name.
    for (const Variation& variation : sweep.variations)
        csv.text(variation.key == "engine" ? "engine_chosen" : variation.key);
    endStudyHeader(sweep.options.errorsClock != nullptr, csv);
}

void writeSweepRow(const Sweep& sweep, const SweepRow& row, CsvWriter& csv) {
    for (const std::string& value : row.values)
        writeVariedValue(value, csv);
    endStudyRow(row.summary, row.failure, sweep.options.errorsClock != nullptr, csv);
}

void writeComparison(std::span<const CompareRow> rows, CsvWriter& csv) {
    csv.text("label");
    endStudyHeader(true, csv);
    for (const CompareRow& row : rows) {
        csv.text(row.label);
        endStudyRow(row.summary, row.failure, true, csv);
    }
}

} // namespace carom
