#pragma once

#include "core/run/run.h"

#include <QStringList>

namespace carom::ui {

struct TableRow {
    CollisionRow collision;
    QStringList cells;      ///< as the CSV has them
    QStringList shortCells; ///< to the digits that a double holds
};

/// Some neighbouring rows of a run's collisions.
struct RowPage {
    Script script;
    Integer first = 1;
    std::size_t asked = 0; ///< more than it has, if the run has no more
    std::vector<TableRow> rows;

    /// Null if it is not on the page.
    [[nodiscard]] const TableRow* find(const Integer& number) const;
    [[nodiscard]] bool answers(const Integer& from, const Integer& to) const {
        return first <= from && to < first + toInteger(asked);
    }
};

/// Rows that the run passed on its way to `furthest`. It may take long; any thread may call it.
RowPage fetchPage(Run& run, const Integer& first, std::size_t count, const Place& furthest,
                  const Monitor& monitor);

} // namespace carom::ui
