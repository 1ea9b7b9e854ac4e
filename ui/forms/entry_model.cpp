#include "ui/forms/entry_model.h"

#include "ui/text/labels.h"
#include "ui/text/value_text.h"

namespace carom::ui {

int EntryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(section_.count(scene_));
}

int EntryModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(section_.parameters.size());
}

QVariant EntryModel::data(const QModelIndex& cell, int role) const {
    if (role != Qt::DisplayRole || !cell.isValid() || cell.row() >= rowCount({}))
        return {};
    const Parameter& parameter = section_.parameters[static_cast<std::size_t>(cell.column())];
    const Value value = parameter.get(scene_, static_cast<std::size_t>(cell.row()));
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? tr("yes") : tr("no");
    if (const auto* region = std::get_if<std::optional<balls::Region>>(&value); region && !*region)
        return tr("the whole box");
    QString text = toQString(valueText(value)).replace(',', ", ");
    return text.startsWith('[') ? text.mid(1, text.size() - 2) : text;
}

QVariant EntryModel::headerData(int at, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return at; // as ids and keys count
    const Parameter& parameter = section_.parameters[static_cast<std::size_t>(at)];
    return titleWithUnit(toQString(parameter.label), toQString(parameter.unit));
}

void EntryModel::reload() {
    beginResetModel();
    endResetModel();
}

} // namespace carom::ui
