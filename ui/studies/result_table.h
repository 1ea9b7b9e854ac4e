#pragma once

#include "core/run/summary.h"

#include <QTableView>

namespace carom::ui {

/// One run of a study, in full and as plain text.
struct ResultRow {
    QStringList inputs;
    QStringList results; ///< one for each of the table's fields; empty if the run failed
    QString remark;      ///< why it failed, or why it ended as it did
};

/// The fields of a summary that have those keys, in that order, without values.
std::vector<SummaryField> fieldsNamed(std::span<const std::string_view> keys);

/// Any thread may call it.
ResultRow resultRow(QStringList inputs, const std::optional<Summary>& summary,
                    const std::string& failure, std::span<const SummaryField> fields);

/// A study's rows. A run that failed has its reason written across its results.
class ResultTable final : public QTableView {
public:
    explicit ResultTable(QWidget* parent = nullptr);

    void start(const QStringList& inputHeadings, std::vector<SummaryField> fields);
    void append(std::vector<ResultRow> rows);
    [[nodiscard]] const std::vector<ResultRow>& rows() const;
    [[nodiscard]] const std::vector<SummaryField>& fields() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;
    Model* model_;
};

} // namespace carom::ui
