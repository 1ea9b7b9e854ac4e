#include "ui/table/row_page.h"

#include "core/io/collision_csv.h"
#include "ui/text/cell_text.h"

namespace carom::ui {

const TableRow* RowPage::find(const Integer& number) const {
    if (number < first || number >= first + toInteger(rows.size()))
        return nullptr;
    return &rows[std::size_t(toUint64(number - first))];
}

RowPage fetchPage(Run& run, const Integer& first, std::size_t count, const Place& furthest,
                  const Monitor& monitor) {
    RowPage page{run.script(), first, count, {}};
    std::optional<Rational> until;
    if (!run.description().comesToAnEnd)
        until = furthest.time;
    for (CollisionRow& collision : run.rows(first, count, until, monitor)) {
        monitor.check();
        TableRow& row = page.rows.emplace_back();
        for (const std::string& cell : collisionCells(collision)) {
            row.cells.append(QString::fromStdString(cell));
            row.shortCells.append(row.cells.size() == 1 ? shortCount(row.cells.last())
                                                        : shortNumber(row.cells.last()));
        }
        row.collision = std::move(collision);
    }
    return page;
}

} // namespace carom::ui
