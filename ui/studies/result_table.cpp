#include "ui/studies/result_table.h"

#include "ui/text/cell_text.h"
#include "ui/text/labels.h"
#include "ui/text/plain_words.h"
#include "ui/text/value_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

namespace carom::ui {
namespace {

QStringList resultSpellings(const SummaryField& field, const QString& cell) {
    if (field.kind == SummaryField::Kind::Digits || field.key == "steps")
        return {shortCount(cell)};
    if (field.kind == SummaryField::Kind::Flag)
        return {valueWords(cell == "true")};
    if (field.key == "outcome")
        return {choiceLabel(cell)};
    // Of an error or a run time, only the size means anything, and that must show.
    constexpr long digitsOfASize = 3;
    const bool isSize =
        field.key == "energy_drift" || field.key.ends_with("error") || field.key == "run_seconds";
    const QStringList spellings = numberSpellings(shortNumber(cell), isSize ? digitsOfASize : 7);
    return isSize ? spellings.first(1) : spellings;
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

bool isCompanion(const SummaryField& field) {
    return field.measured && (field.key.ends_with(measure::errorKey("")) ||
                              field.key.ends_with(measure::theoryKey("")));
}

ResultRow resultRow(std::vector<Input> inputs, const std::optional<Summary>& summary,
                    const Text& failure, std::span<const SummaryField> fields) {
    if (!summary)
        return {std::move(inputs), {}, asSentence(shownText(failure))};
    ResultRow row{std::move(inputs), {}, inPlainWords(shownText(summary->report.explanation))};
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

    void start(std::vector<InputColumn> inputColumns, std::vector<SummaryField> resultFields) {
        beginResetModel();
        inputs = std::move(inputColumns);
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
        return parent.isValid() ? 0 : int(inputs.size() + fields.size());
    }

    /// Qt::EditRole is the cell in full.
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const ResultRow& row = rows[std::size_t(index.row())];
        const qsizetype result = index.column() - std::ssize(inputs);
        const bool isReason = result == 0 && row.results.isEmpty();
        const QString cell = result < 0 ? row.inputs[std::size_t(index.column())].spelling
                             : isReason ? row.remark
                                        : row.results.value(result);
        const SummaryField* field = result < 0 || isReason ? nullptr : &fields[std::size_t(result)];
        const auto spellings = [&] {
            return result < 0 ? QStringList{row.inputs[std::size_t(index.column())].label}
                   : field == nullptr || row.results.isEmpty() ? QStringList()
                                                               : resultSpellings(*field, cell);
        };
        switch (role) {
        case Qt::DisplayRole:
            return spellings().value(0, cell);
        case spellingsRole:
            return spellings();
        case Qt::EditRole:
            return cell;
        case Qt::ToolTipRole:
            return cellToolTip(field != nullptr && field->key == "outcome" ? row.remark : cell);
        case Qt::TextAlignmentRole:
            return int(Qt::AlignVCenter | (isReason ? Qt::AlignLeft : Qt::AlignRight));
        default:
            return {};
        }
    }

    [[nodiscard]] InputColumn heading(int column) const {
        if (column < std::ssize(inputs))
            return inputs[std::size_t(column)];
        const SummaryField& field = fields[std::size_t(column) - inputs.size()];
        return {titleWithUnit(shownText(field.label), toQString(field.unit)), toQString(field.key)};
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override {
        if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
            return {};
        const InputColumn column = heading(section);
        if (role == Qt::ToolTipRole && !column.key.isEmpty())
            return tr("Column in a file: %1").arg(column.key);
        return role == Qt::DisplayRole ? onTwoLines(column.heading) : QVariant();
    }

    std::vector<InputColumn> inputs;
    std::vector<SummaryField> fields;
    std::vector<ResultRow> rows;
};

ResultTable::ResultTable(QWidget* parent) : FittedTable(parent), model_(new Model(this)) {
    setObjectName("studyTable");
    setAccessibleName(tr("Results"));
    setModel(model_);
    setSelectionBehavior(SelectRows);
    setVerticalScrollMode(ScrollPerPixel);
    setAlternatingRowColors(true);
}

void ResultTable::start(std::vector<InputColumn> inputs, std::vector<SummaryField> fields) {
    clearSpans();
    model_->start(std::move(inputs), std::move(fields));
    fitColumnsAfresh();
}

void ResultTable::showResults(const QStringList& keys) {
    for (int column = int(model_->inputs.size()); column < model_->columnCount(); ++column)
        setColumnHidden(column, !keys.isEmpty() && !keys.contains(model_->heading(column).key));
    fitColumnsAfresh();
    fitReasons(0);
}

void ResultTable::fitReasons(int first) {
    constexpr int margins = 8; // px
    int width = -margins;
    for (int column = int(model_->inputs.size()); column < model_->columnCount(); ++column)
        width += columnWidth(column);
    for (int row = first; row < model_->rowCount(); ++row)
        if (const ResultRow& run = model_->rows[std::size_t(row)]; run.results.isEmpty())
            setRowHeight(row,
                         margins + fontMetrics()
                                       .boundingRect(0, 0, width, 0, Qt::TextWordWrap, run.remark)
                                       .height());
}

void ResultTable::resizeEvent(QResizeEvent* event) {
    FittedTable::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        fitReasons(0);
}

void ResultTable::append(std::vector<ResultRow> rows) {
    if (rows.empty())
        return;
    const int first = model_->rowCount();
    model_->append(std::move(rows));
    for (int row = first; row < model_->rowCount(); ++row)
        if (model_->rows[std::size_t(row)].results.isEmpty())
            setSpan(row, int(model_->inputs.size()), 1, int(model_->fields.size()));
    fitColumns();
    fitReasons(first);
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
            cells.append(row < 0 ? model_->heading(column).heading
                                 : model_->index(row, column).data(Qt::EditRole).toString());
        text += spreadsheetLine(cells);
    }
    QGuiApplication::clipboard()->setText(text);
}

} // namespace carom::ui
