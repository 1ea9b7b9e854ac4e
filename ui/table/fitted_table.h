#pragma once

#include <QTableView>

namespace carom::ui {

/// A model's role: a QStringList of ways to show a cell, from the fullest to the shortest.
inline constexpr int spellingsRole = Qt::UserRole;

/// A table that keeps all its columns in view: they share its width, and each number shows as many
/// digits as it has room for. It scrolls sideways only if the shortest spellings do not fit.
///
/// A heading has two lines, and neighbours with the same first line share it.
class FittedTable : public QTableView {
public:
    explicit FittedTable(QWidget* parent = nullptr);

    /// Makes room for the rows in view. Columns never ask for less than before, or they would
    /// jitter as rows go by.
    void fitColumns();
    /// The same, without regard to earlier rows.
    void fitColumnsAfresh();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    /// px
    struct Need {
        int least = 0;
        int most = 0;
    };

    void measureHeadings();
    void measureRowsInView();

    std::vector<Need> needs_;
};

} // namespace carom::ui
