#pragma once

#include "core/scene/parameter.h"

#include <QAbstractTableModel>

namespace carom::ui {

/// A scene's list of balls, walls or fills: a row for each entry, read only when it is in view.
class EntryModel final : public QAbstractTableModel {
public:
    EntryModel(const Section& section, const Scene& scene, QObject* parent);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& cell, int role) const override;
    [[nodiscard]] QVariant headerData(int at, Qt::Orientation orientation, int role) const override;

    /// After the list's length has changed.
    void reload();
    /// Whether it has too many columns for them to be equally wide.
    [[nodiscard]] bool isCrowded() const;

private:
    const Section& section_;
    const Scene& scene_;
    std::vector<const Parameter*> columns_; ///< each value in its first spelling
};

} // namespace carom::ui
