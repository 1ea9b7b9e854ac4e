#pragma once

#include "ui/document/secrets.h"
#include "ui/table/row_page.h"

#include <QAbstractTableModel>

namespace carom::ui {

/// The few rows that are in view. A model of all of them would cost a table view gigabytes, and
/// could not count past 2^31.
class WindowModel final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setExperiment(Experiment experiment);
    void setPage(std::shared_ptr<const RowPage> page) { page_ = std::move(page); }
    void setSecrets(const Secrets& secrets) { secrets_ = secrets; }
    /// Whether the column would give a hidden value away.
    [[nodiscard]] bool hidesColumn(int column) const;
    [[nodiscard]] bool isOfRotation(int column) const;
    void setAllDigits(bool all) { allDigits_ = all; }
    /// Shows `count` rows from number `first`, with a mark on the one that playback is at. Whatever
    /// was set before takes effect here.
    void showRows(const Integer& first, int count, const Integer& present);

    [[nodiscard]] const RowPage& page() const { return *page_; }
    [[nodiscard]] const Integer& first() const { return first_; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    [[nodiscard]] QStringList spellings(const QModelIndex& index) const;

    std::vector<std::string_view> columns_;
    std::shared_ptr<const RowPage> page_ = std::make_shared<RowPage>();
    Secrets secrets_;
    Integer first_ = 1;
    Integer present_;
    int count_ = 0;
    bool allDigits_ = false;
};

} // namespace carom::ui
