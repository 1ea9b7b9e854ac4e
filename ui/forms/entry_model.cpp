#include "ui/forms/entry_model.h"

#include "ui/text/change_words.h"
#include "ui/text/labels.h"
#include "ui/text/plain_words.h"
#include "ui/text/value_text.h"

namespace carom::ui {

EntryModel::EntryModel(const Section& section, const Scene& scene, QObject* parent)
    : QAbstractTableModel(parent), section_(section), scene_(scene) {
    for (const Parameter& parameter : section.parameters)
        if ((parameter.insteadOf.empty() || parameter.optional) && !parameter.detail &&
            parameter.kind != Parameter::Kind::Colour)
            columns_.push_back(&parameter);
}

int EntryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(section_.count(scene_));
}

int EntryModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant EntryModel::data(const QModelIndex& cell, int role) const {
    if (role != Qt::DisplayRole || !cell.isValid() || cell.row() >= rowCount({}))
        return {};
    const Parameter& parameter = *columns_[static_cast<std::size_t>(cell.column())];
    const auto entry = static_cast<std::size_t>(cell.row());
    if (section_.key == "change" && parameter.kind == Parameter::Kind::Line) {
        const ChangeWords words = ChangeWords::of(scene_, scene_.balls().changes[entry]);
        return parameter.anyValue ? words.value : words.what;
    }
    const Value value = parameter.get(scene_, entry);
    if (std::holds_alternative<Unset>(value) ||
        std::ranges::any_of(section_.parameters, [&](const Parameter& rival) {
            return rival.optional && rival.insteadOf == parameter.key &&
                   rival.chosen(scene_, entry);
        }))
        return QStringLiteral("–");
    return parameter.kind == Parameter::Kind::Line ? toQString(valueText(value))
                                                   : valueWords(value);
}

QVariant EntryModel::headerData(int at, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return at; // as ids and keys count
    const Parameter& parameter = *columns_[static_cast<std::size_t>(at)];
    QString title = titleWithUnit(translated(parameter.label), toQString(parameter.unit));
    return isCrowded() ? title.replace(" (", "\n(") : title;
}

bool EntryModel::isCrowded() const {
    return std::ssize(columns_) > (speaksEnglish() ? 6 : 4); // others' headings are longer
}

void EntryModel::reload() {
    beginResetModel();
    endResetModel();
}

} // namespace carom::ui
