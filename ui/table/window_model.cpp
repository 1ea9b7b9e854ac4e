#include "ui/table/window_model.h"

#include "core/io/collision_csv.h"
#include "ui/table/fitted_table.h"
#include "ui/text/cell_text.h"
#include "ui/text/labels.h"

#include <QColor>

#include <array>

namespace carom::ui {
namespace {

struct ColumnWords {
    std::string_view key;
    std::string_view heading; ///< as a FittedTable takes it
    std::string_view meaning;
};

constexpr std::string_view justBefore = "Velocity just before the collision";
constexpr std::string_view justAfter = "Velocity just after the collision";

constexpr auto columnWords = std::to_array<ColumnWords>({
    {"n", "\nNo.", "The collision's number"},
    {"time", "Time\n(s)", "When it happened"},
    {"kind", "\nKind", "Between a pair of bodies, or with a wall or a piston"},
    {"x_small", "Position (m)\nSmall", "The small block's left face"},
    {"x_big", "Position (m)\nBig", "The big block's left face"},
    {"u_small", "Velocity before (m/s)\nSmall", justBefore},
    {"u_big", "Velocity before (m/s)\nBig", justBefore},
    {"v_small", "Velocity after (m/s)\nSmall", justAfter},
    {"v_big", "Velocity after (m/s)\nBig", justAfter},
    {"momentum", "Momentum\n(kg·m/s)", "Both blocks' momentum, after"},
    {"energy", "Energy\n(J)", "Both blocks' energy, after"},
    {"a", "Balls\nA", "The first ball's number"},
    {"b", "Balls\nB", "The second ball's number"},
    {"x", "Contact (m)\nx", "The point of contact"},
    {"y", "Contact (m)\ny", "The point of contact"},
    {"ux_a", "A before (m/s)\nvx", justBefore},
    {"uy_a", "A before (m/s)\nvy", justBefore},
    {"ux_b", "B before (m/s)\nvx", justBefore},
    {"uy_b", "B before (m/s)\nvy", justBefore},
    {"vx_a", "A after (m/s)\nvx", justAfter},
    {"vy_a", "A after (m/s)\nvy", justAfter},
    {"vx_b", "B after (m/s)\nvx", justAfter},
    {"vy_b", "B after (m/s)\nvy", justAfter},
    {"impulse", "Impulse\n(N·s)", "The size of the impulse"},
    {"energy_lost", "Energy\nlost (J)", "The energy that this collision took"},
    {"spin_a_before", "A spin (rad/s)\nbefore", "Anticlockwise, just before the collision"},
    {"spin_a_after", "A spin (rad/s)\nafter", "Anticlockwise, just after the collision"},
    {"spin_b_before", "B spin (rad/s)\nbefore", "Anticlockwise, just before the collision"},
    {"spin_b_after", "B spin (rad/s)\nafter", "Anticlockwise, just after the collision"},
    {"impulse_tangential", "Friction\n(N·s)", "The size of the impulse along the surfaces"},
});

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
    return secrets_.any() && secrets_.hidesUnit(headerData(column, Qt::Horizontal, Qt::DisplayRole)
                                                    .toString()
                                                    .section('(', 1)
                                                    .section(')', 0, 0));
}

QStringList WindowModel::spellings(const QModelIndex& index) const {
    if (hidesColumn(index.column()))
        return {"?"};
    const Integer number = first_ + index.row();
    const TableRow* row = page_->find(number);
    if (row == nullptr) // on its way
        return {index.column() == 0 ? shortCount(QString::fromStdString(number.get_str())) : "…"};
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
    const auto found = std::ranges::find(columnWords, key, &ColumnWords::key);
    const ColumnWords words = found != columnWords.end() ? *found : ColumnWords{key, key, {}};
    if (role == Qt::DisplayRole)
        return toQString(words.heading);
    if (role == Qt::ToolTipRole)
        return tr("%1\nColumn in a file: %2").arg(toQString(words.meaning), toQString(key));
    return {};
}

} // namespace carom::ui
