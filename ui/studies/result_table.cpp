#include "ui/studies/result_table.h"

#include "ui/text/cell_text.h"
#include "ui/text/labels.h"
#include "ui/text/value_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

namespace carom::ui {
namespace {

QString shortResult(const SummaryField& field, const QString& cell) {
    if (field.kind == SummaryField::Kind::Digits)
        return shortCount(cell);
    // Of an error or a run time, only the size means anything.
    constexpr long digitsOfASize = 3;
    const bool isSize = field.key == "energy_drift" || field.key == "position_error" ||
                        field.key == "velocity_error" || field.key == "run_seconds";
    return isSize ? shortNumber(cell, digitsOfASize) : shortNumber(cell);
}

} // namespace

std::vector<SummaryField> fieldsNamed(std::span<const std::string_view> keys) {
    Summary blank;
    blank.errors.emplace();
    const std::vector<SummaryField> all = summaryFields(blank);
    std::vector<SummaryField> named;
    for (const std::string_view key : keys)
        named.push_back(
            all.at(std::size_t(std::ranges::find(all, key, &SummaryField::key) - all.begin())));
    return named;
}

ResultRow resultRow(QStringList inputs, const std::optional<Summary>& summary,
                    const std::string& failure, std::span<const SummaryField> fields) {
    if (!summary)
        return {std::move(inputs), {}, asSentence(toQString(failure))};
    ResultRow row{std::move(inputs), {}, toQString(summary->report.explanation)};
    const std::vector<SummaryField> all = summaryFields(*summary);
    for (const SummaryField& wanted : fields) {
        std::optional<std::string> value;
        for (const SummaryField& field : all) // past a double's range, only the second has it
            if (!value && (field.key == wanted.key || field.spells == wanted.key))
                value = field.value;
        row.results.append(toQString(value.value_or("")));
    }
    return row;
}

class ResultTable::Model final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void start(const QStringList& inputHeadings, std::vector<SummaryField> resultFields) {
        beginResetModel();
        inputs = inputHeadings;
        fields = std::move(resultFields);
        rows.clear();
        endResetModel();
    }

    void append(std::vector<ResultRow> more) {
        beginInsertRows({}, rowCount(), rowCount() + int(more.size()) - 1);
        std::ranges::move(more, std::back_inserter(rows));
        endInsertRows();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(inputs.size() + std::ssize(fields));
    }

    /// Qt::EditRole is the cell in full.
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const ResultRow& row = rows[std::size_t(index.row())];
        const qsizetype result = index.column() - inputs.size();
        const bool isReason = result == 0 && row.results.isEmpty();
        const QString cell = result < 0 ? row.inputs[index.column()]
                             : isReason ? row.remark
                                        : row.results.value(result);
        const SummaryField* field = result < 0 || isReason ? nullptr : &fields[std::size_t(result)];
        switch (role) {
        case Qt::DisplayRole:
            return field != nullptr ? shortResult(*field, cell) : shortNumber(cell);
        case Qt::EditRole:
            return cell;
        case Qt::ToolTipRole:
            return cellToolTip(field != nullptr && field->key == "outcome" ? row.remark : cell);
        case Qt::TextAlignmentRole:
            return int(Qt::AlignVCenter | (isReason ? Qt::AlignLeft : Qt::AlignRight));
        case Qt::SizeHintRole:
            return isReason ? QSize(0, 0) : QVariant(); // it has the whole row
        default:
            return {};
        }
    }

    [[nodiscard]] QString heading(int column) const {
        if (column < inputs.size())
            return inputs[column];
        const SummaryField& field = fields[std::size_t(column - inputs.size())];
        return titleWithUnit(toQString(field.label), toQString(field.unit));
    }

    /// On two lines, so that the columns fit a small screen.
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section < 0 ||
            section >= columnCount())
            return {};
        QString text = heading(section);
        if (const qsizetype space = text.indexOf(' '); space >= 0)
            text[space] = '\n';
        return text;
    }

    QStringList inputs;
    std::vector<SummaryField> fields;
    std::vector<ResultRow> rows;
};

ResultTable::ResultTable(QWidget* parent) : QTableView(parent), model_(new Model(this)) {
    setObjectName("studyTable");
    setAccessibleName(tr("Results"));
    setModel(model_);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setShowGrid(false);
    setAlternatingRowColors(true);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignBottom);
    horizontalHeader()->setResizeContentsPrecision(40);
}

void ResultTable::start(const QStringList& inputHeadings, std::vector<SummaryField> fields) {
    clearSpans();
    model_->start(inputHeadings, std::move(fields));
    resizeColumnsToContents();
}

void ResultTable::append(std::vector<ResultRow> rows) {
    if (rows.empty())
        return;
    const int first = model_->rowCount();
    model_->append(std::move(rows));
    for (int row = first; row < model_->rowCount(); ++row)
        if (model_->rows[std::size_t(row)].results.isEmpty())
            setSpan(row, int(model_->inputs.size()), 1, int(model_->fields.size()));
    resizeColumnsToContents();
}

const std::vector<ResultRow>& ResultTable::rows() const {
    return model_->rows;
}

const std::vector<SummaryField>& ResultTable::fields() const {
    return model_->fields;
}

void ResultTable::keyPressEvent(QKeyEvent* event) {
    if (!event->matches(QKeySequence::Copy)) {
        QTableView::keyPressEvent(event);
        return;
    }
    QString text;
    for (int row = -1; row < model_->rowCount(); ++row) {
        if (row >= 0 && !selectionModel()->isSelected(model_->index(row, 0)))
            continue;
        QStringList cells;
        for (int column = 0; column < model_->columnCount(); ++column)
            cells.append(row < 0 ? model_->heading(column)
                                 : model_->index(row, column).data(Qt::EditRole).toString());
        text += spreadsheetLine(cells);
    }
    QGuiApplication::clipboard()->setText(text);
}

} // namespace carom::ui
