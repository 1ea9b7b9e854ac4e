#include "ui/table/fitted_table.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace carom::ui {
namespace {

/// px in a column that text cannot use: the style's margins.
constexpr int cellPadding = 7;
/// px more between columns, where there is room.
constexpr int cellGap = 8;
constexpr int widestColumn = 640;

QString headingLine(const QHeaderView& header, int column, int line) {
    return header.model()->headerData(column, Qt::Horizontal).toString().section('\n', line, line);
}

/// The columns in view, in runs that share the first line of their headings.
std::vector<std::vector<int>> columnGroups(const QHeaderView& header) {
    std::vector<std::vector<int>> groups;
    for (int column = 0; column < header.count(); ++column) {
        if (header.isSectionHidden(column))
            continue;
        const QString over = headingLine(header, column, 0);
        if (groups.empty() || over.isEmpty() || over != headingLine(header, groups.back()[0], 0))
            groups.emplace_back();
        groups.back().push_back(column);
    }
    return groups;
}

class GroupedHeader final : public QHeaderView {
public:
    GroupedHeader() : QHeaderView(Qt::Horizontal) {
        setDefaultAlignment(Qt::AlignRight | Qt::AlignBottom);
        setSectionResizeMode(Fixed);
        setMinimumSectionSize(1);
    }

protected:
    void initStyleOptionForIndex(QStyleOptionHeader* option, int column) const override {
        QHeaderView::initStyleOptionForIndex(option, column);
        option->text = headingLine(*this, column, 1);
    }

    void paintEvent(QPaintEvent* event) override {
        QHeaderView::paintEvent(event);
        QPainter painter(viewport());
        for (const std::vector<int>& group : columnGroups(*this)) {
            const int left = sectionViewportPosition(group.front());
            const int right = sectionViewportPosition(group.back()) + sectionSize(group.back());
            const QRect box(left, 0, right - left - cellPadding / 2, height() / 2);
            painter.setPen(palette().color(QPalette::Text));
            painter.drawText(box, Qt::AlignRight | Qt::AlignBottom,
                             headingLine(*this, group.front(), 0));
            painter.setPen(palette().color(QPalette::Mid));
            if (group.size() > 1)
                painter.drawLine(box.bottomLeft() + QPoint(cellPadding, 1),
                                 box.bottomRight() + QPoint(0, 1));
        }
    }
};

class FittingDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        for (const QString& spelling : index.data(spellingsRole).toStringList()) {
            option->text = spelling;
            if (option->fontMetrics.horizontalAdvance(spelling) + cellPadding <=
                option->rect.width())
                break;
        }
    }
};

} // namespace

FittedTable::FittedTable(QWidget* parent) : QTableView(parent) {
    setHorizontalHeader(new GroupedHeader);
    setItemDelegate(new FittingDelegate(this));
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setShowGrid(false);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
}

void FittedTable::fitColumnsAfresh() {
    needs_.clear();
    fitColumns();
}

void FittedTable::fitColumns() {
    needs_.resize(std::size_t(horizontalHeader()->count()));
    measureRowsInView();
    measureHeadings();

    // The widest columns give way first.
    const auto widthUnder = [](const Need& need, int cap) {
        return std::max(need.least, std::min(need.most + cellGap, cap));
    };
    const auto totalUnder = [&](int cap) {
        int total = 0;
        for (const Need& need : needs_)
            total += need.least == 0 ? 0 : widthUnder(need, cap);
        return total;
    };
    int cap = widestColumn;
    while (cap > 0 && totalUnder(cap) > viewport()->width())
        --cap;
    for (std::size_t column = 0; column < needs_.size(); ++column)
        if (!isColumnHidden(int(column)))
            setColumnWidth(int(column), widthUnder(needs_[column], cap));
}

void FittedTable::measureRowsInView() {
    const auto widthOf = [this](const QString& text) {
        return std::min(widestColumn,
                        fontMetrics().horizontalAdvance(text.left(widestColumn)) + cellPadding);
    };
    for (int row = std::max(0, rowAt(0));
         row < verticalHeader()->count() && rowViewportPosition(row) < viewport()->height(); ++row)
        for (std::size_t column = 0; column < needs_.size(); ++column) {
            const QStringList spellings =
                model()->index(row, int(column)).data(spellingsRole).toStringList();
            if (spellings.isEmpty() || isColumnHidden(int(column)))
                continue;
            Need& need = needs_[column];
            need.least = std::max(need.least, widthOf(spellings.last()));
            need.most = std::max(need.most, widthOf(spellings.first()));
        }
}

void FittedTable::measureHeadings() {
    const QHeaderView& header = *horizontalHeader();
    const auto widthOf = [&](int column, int line) {
        return header.fontMetrics().horizontalAdvance(headingLine(header, column, line)) +
               cellPadding + 2;
    };
    for (const std::vector<int>& group : columnGroups(header)) {
        const int count = int(group.size());
        const int share = (widthOf(group.front(), 0) + count - 1) / count;
        for (const int column : group) {
            Need& need = needs_[std::size_t(column)];
            const int heading = std::max(share, widthOf(column, 1));
            need = {std::max(need.least, heading), std::max(need.most, heading)};
        }
    }
}

void FittedTable::resizeEvent(QResizeEvent* event) {
    fitColumns();
    QTableView::resizeEvent(event);
}

void FittedTable::scrollContentsBy(int dx, int dy) {
    QTableView::scrollContentsBy(dx, dy);
    if (dy != 0)
        fitColumns();
}

} // namespace carom::ui
