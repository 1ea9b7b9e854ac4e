#include "ui/table/window_model.h"

#include "core/io/collision_csv.h"
#include "ui/table/fitted_table.h"
#include "ui/text/cell_text.h"
#include "ui/text/labels.h"
#include "ui/text/plain_words.h"

#include <QColor>

#include <array>

namespace carom::ui {
namespace {

struct ColumnWords {
    std::string_view key;
    std::string_view heading; ///< as a FittedTable takes it
    std::string_view meaning;
};

constexpr std::string_view justBefore = phrase("Velocity just before the collision");
constexpr std::string_view justAfter = phrase("Velocity just after the collision");

constexpr auto columnWords = std::to_array<ColumnWords>({
    {"n", phrase("\nNo."), phrase("The collision's number")},
    {"time", phrase("Time\n(s)"), phrase("When it happened")},
    {"kind", phrase("\nKind"), phrase("Between a pair of bodies, or with a wall or a piston")},
    {"x_small", phrase("Position (m)\nSmall"), phrase("The small block's left face")},
    {"x_big", phrase("Position (m)\nBig"), phrase("The big block's left face")},
    {"u_small", phrase("Velocity before (m/s)\nSmall"), justBefore},
    {"u_big", phrase("Velocity before (m/s)\nBig"), justBefore},
    {"v_small", phrase("Velocity after (m/s)\nSmall"), justAfter},
    {"v_big", phrase("Velocity after (m/s)\nBig"), justAfter},
    {"momentum", phrase("Momentum\n(kg·m/s)"), phrase("Both blocks' momentum, after")},
    {"energy", phrase("Energy\n(J)"), phrase("Both blocks' energy, after")},
    {"a", phrase("Balls\nA"), phrase("The first ball's number")},
    {"b", phrase("Balls\nB"), phrase("The second ball's number")},
    {"x", phrase("Contact (m)\nx"), phrase("The point of contact")},
    {"y", phrase("Contact (m)\ny"), phrase("The point of contact")},
    {"ux_a", phrase("A before (m/s)\nvx"), justBefore},
    {"uy_a", phrase("A before (m/s)\nvy"), justBefore},
    {"ux_b", phrase("B before (m/s)\nvx"), justBefore},
    {"uy_b", phrase("B before (m/s)\nvy"), justBefore},
    {"vx_a", phrase("A after (m/s)\nvx"), justAfter},
    {"vy_a", phrase("A after (m/s)\nvy"), justAfter},
    {"vx_b", phrase("B after (m/s)\nvx"), justAfter},
    {"vy_b", phrase("B after (m/s)\nvy"), justAfter},
    {"impulse", phrase("Impulse\n(N·s)"), phrase("The size of the impulse")},
    {"energy_lost", phrase("Energy\nlost (J)"), phrase("The energy that this collision took")},
    {"spin_a_before", phrase("A spin (rad/s)\nbefore"),
     phrase("Anticlockwise, just before the collision")},
    {"spin_a_after", phrase("A spin (rad/s)\nafter"),
     phrase("Anticlockwise, just after the collision")},
    {"spin_b_before", phrase("B spin (rad/s)\nbefore"),
     phrase("Anticlockwise, just before the collision")},
    {"spin_b_after", phrase("B spin (rad/s)\nafter"),
     phrase("Anticlockwise, just after the collision")},
    {"impulse_tangential", phrase("Friction\n(N·s)"),
     phrase("The size of the impulse along the surfaces")},
});

ColumnWords wordsOfColumn(std::string_view key) {
    const auto found = std::ranges::find(columnWords, key, &ColumnWords::key);
    return found != columnWords.end() ? *found : ColumnWords{key, key, {}};
}

bool isCountColumn(std::string_view key) {
    return key == "n" || key == "a" || key == "b";
}

} // namespace

void WindowModel::setExperiment(Experiment experiment) {
    beginResetModel();
    columns_ = collisionColumns(experiment);
    page_ = std::make_shared<RowPage>();
    first_ = 1;
    count_ = 0;
    endResetModel();
}

void WindowModel::showRows(const Integer& first, int count, const Integer& present) {
    first_ = first;
    present_ = present;
    if (count > count_) {
        beginInsertRows({}, count_, count - 1);
        count_ = count;
        endInsertRows();
    } else if (count < count_) {
        beginRemoveRows({}, count, count_ - 1);
        count_ = count;
        endRemoveRows();
    }
    if (count_ > 0)
        Q_EMIT dataChanged(index(0, 0), index(count_ - 1, columnCount() - 1));
}

int WindowModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : count_;
}

int WindowModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(columns_.size());
}

QVariant WindowModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::BackgroundRole && first_ + index.row() == present_)
        return QColor(0xe6, 0x9f, 0x00, 0x38); // a tint that suits light and dark
    if (role == spellingsRole)
        return spellings(index);
    if (role == Qt::DisplayRole)
        return spellings(index).first();
    const TableRow* row = role == Qt::ToolTipRole ? page_->find(first_ + index.row()) : nullptr;
    return row != nullptr && !hidesColumn(index.column()) ? cellToolTip(row->cells[index.column()])
                                                          : QVariant();
}

bool WindowModel::isOfRotation(int column) const {
    const std::string_view key = columns_[std::size_t(column)];
    return key.starts_with("spin_") || key == "impulse_tangential";
}

bool WindowModel::hidesColumn(int column) const {
    if (!secrets_.any())
        return false;
    const QString heading = toQString(wordsOfColumn(columns_[std::size_t(column)]).heading);
    return secrets_.hidesUnit(heading.section('(', 1).section(')', 0, 0));
}

QStringList WindowModel::spellings(const QModelIndex& index) const {
    if (hidesColumn(index.column()))
        return {"?"};
    const Integer number = first_ + index.row();
    const TableRow* row = page_->find(number);
    if (row == nullptr) // on its way
        return {index.column() == 0 ? shortCount(QString::fromStdString(number.get_str())) : "…"};
    if (columns_[std::size_t(index.column())] == "kind")
        return {choiceLabel(row->cells[index.column()])};
    if (allDigits_)
        return {row->cells[index.column()]};
    const QString& cell = row->shortCells[index.column()];
    return isCountColumn(columns_[std::size_t(index.column())]) ? QStringList{cell}
                                                                : numberSpellings(cell);
}

QVariant WindowModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const std::string_view key = columns_[std::size_t(section)];
    const ColumnWords words = wordsOfColumn(key);
    if (role == Qt::DisplayRole)
        return translated(words.heading);
    if (role == Qt::ToolTipRole)
        return tr("%1\nColumn in a file: %2").arg(translated(words.meaning), toQString(key));
    return {};
}

} // namespace carom::ui
