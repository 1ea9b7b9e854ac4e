#pragma once

#include "core/run/summary.h"
#include "ui/table/fitted_table.h"

namespace carom::ui {

/// A column of what a study varies.
struct InputColumn {
    QString heading; ///< with its unit
    QString key = {};
};

/// One value of what a study varies.
struct Input {
    QString label;
    QString spelling; ///< in full, for copying
};

/// One run of a study, in full and as plain text.
struct ResultRow {
    std::vector<Input> inputs;
    QStringList results; ///< one for each of the table's fields; empty if the run failed
    QString remark;      ///< why it failed, or why it ended as it did
};

/// The fields of a summary that have those keys, in that order, without values.
std::vector<SummaryField> fieldsNamed(std::span<const std::string_view> keys);

/// Whether it is a measured result's error or theory, and so is shown with that.
bool isCompanion(const SummaryField& field);

/// Any thread may call it.
ResultRow resultRow(std::vector<Input> inputs, const std::optional<Summary>& summary,
                    const Text& failure, std::span<const SummaryField> fields);

/// A study's rows. A run that failed has its reason written across its results.
class ResultTable final : public FittedTable {
public:
    explicit ResultTable(QWidget* parent = nullptr);

    void start(std::vector<InputColumn> inputs, std::vector<SummaryField> fields);
    void append(std::vector<ResultRow> rows);
    /// Shows only the results with those keys; all of them, given none.
    void showResults(const QStringList& keys);
    [[nodiscard]] const std::vector<ResultRow>& rows() const;
    [[nodiscard]] const std::vector<SummaryField>& fields() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;
    /// Gives the failed runs, from that row on, the height that their reasons need.
    void fitReasons(int first);

    Model* model_;
};

} // namespace carom::ui
