#include "core/io/table_csv.h"

namespace carom {

void writeTable(const measure::Table& table, CsvWriter& csv) {
    for (const measure::Column& column : table.columns)
        csv.text(column.key);
    csv.endRow();
    for (std::size_t row = 0; row < table.columns.front().values.size(); ++row) {
        for (const measure::Column& column : table.columns)
            csv.number(column.values[row]);
        csv.endRow();
    }
}

} // namespace carom
