#include "core/io/study_csv.h"

#include "core/model/decimal_spelling.h"
#include "core/model/error.h"

namespace carom {
namespace {

/// `error` keeps its place after this key, so that a new key moves no older column.
constexpr std::string_view keyBeforeError = "explanation";

void endStudyHeader(const Summary& blank, CsvWriter& csv) {
    for (const SummaryField& field : summaryFields(blank)) {
        csv.text(field.key);
        if (field.key == keyBeforeError)
            csv.text("error");
    }
    csv.endRow();
}

/// By key, since a varied name changes the keys of a run's groups.
void endStudyRow(const Summary& blank, const std::optional<Summary>& summary,
                 std::string_view failure, CsvWriter& csv) {
    const auto fields = summary ? summaryFields(*summary) : std::vector<SummaryField>();
    for (const SummaryField& column : summaryFields(blank)) {
        const auto field = std::ranges::find(fields, column.key, &SummaryField::key);
        if (field == fields.end() || !field->value)
            csv.empty();
        else if (field->kind == SummaryField::Kind::Text || field->kind == SummaryField::Kind::Flag)
            csv.text(*field->value);
        else
            csv.digits(*field->value);
        if (column.key == keyBeforeError)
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
    endStudyHeader(blankSummary(sweep.scene, sweep.options), csv);
}

void writeSweepRow(const Sweep& sweep, const SweepRow& row, CsvWriter& csv) {
    for (const std::string& value : row.values)
        writeVariedValue(value, csv);
    endStudyRow(blankSummary(sweep.scene, sweep.options), row.summary, row.failure.english(), csv);
}

void writeComparison(std::span<const CompareRow> rows, CsvWriter& csv) {
    const Summary blank{{}, {}, Errors{}};
    csv.text("label");
    endStudyHeader(blank, csv);
    for (const CompareRow& row : rows) {
        csv.text(row.label);
        endStudyRow(blank, row.summary, row.failure.english(), csv);
    }
}

} // namespace carom
