#include "ui/table/window_model.h"

#include "core/io/collision_csv.h"
#include "ui/text/cell_text.h"
#include "ui/text/labels.h"
#include "ui/text/value_text.h"

#include <QColor>

#include <array>

namespace carom::ui {
namespace {

struct ColumnHelp {
    std::string_view prefix;
    std::string_view unit;
    std::string_view meaning;
};

/// The first whose prefix matches.
constexpr std::array<ColumnHelp, 14> columnHelp{{
    {"n", "", "The collision's number"},
    {"time", "s", "When it happened"},
    {"kind", "", "Between a pair of bodies, or with a wall"},
    {"a", "", "The first ball's id"},
    {"b", "", "The second ball's id"},
    {"x_", "m", "The block's left face"},
    {"x", "m", "The point of contact"},
    {"y", "m", "The point of contact"},
    {"u", "m/s", "Velocity just before"},
    {"v", "m/s", "Velocity just after"},
    {"impulse", "N·s", "The size of the impulse"},
    {"momentum", "kg·m/s", "Both blocks' momentum, after"},
    {"energy_lost", "J", "The energy that this collision took"},
    {"energy", "J", "Both blocks' energy, after"},
}};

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
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const Integer number = first_ + index.row();
    const TableRow* row = page_->find(number);
    if (row == nullptr) // on its way
        return index.column() == 0 ? shortCount(QString::fromStdString(number.get_str())) : "…";
    const QString& cell = row->cells[index.column()];
    if (role == Qt::ToolTipRole)
        return cellToolTip(cell);
    return allDigits_ ? cell : row->shortCells[index.column()];
}

QVariant WindowModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const std::string_view key = columns_[std::size_t(section)];
    const auto found = std::ranges::find_if(
        columnHelp, [key](const ColumnHelp& one) { return key.starts_with(one.prefix); });
    const ColumnHelp help = found != columnHelp.end() ? *found : ColumnHelp{};
    if (role == Qt::DisplayRole)
        return titleWithUnit(toQString(key), toQString(help.unit));
    return role == Qt::ToolTipRole ? toQString(help.meaning) : QVariant();
}

} // namespace carom::ui
