#include "ui/plots/figure_csv.h"

#include "ui/text/value_text.h"

namespace carom::ui {
namespace {

struct FigureColumn {
    QString heading;
    const Curve* curve;
    bool isX;
    bool isError = false;
};

QString columnHeading(const Axis& axis, const QString& curveName) {
    QString label = axis.logarithmic ? "log10 of " + axis.label : axis.label;
    if (!curveName.isEmpty() && curveName != axis.label)
        label += ": " + curveName;
    return titleWithUnit(label, axis.unit);
}

} // namespace

void writeFigure(const Figure& figure, CsvWriter& csv) {
    std::vector<FigureColumn> columns;
    std::size_t rows = 0;
    for (const Curve& curve : figure.curves) {
        if (!curve.isData())
            continue;
        if (columns.empty() || !std::ranges::equal(curve.points, columns.back().curve->points, {},
                                                   &QPointF::x, &QPointF::x))
            columns.push_back(
                {columnHeading(figure.x, columns.empty() ? "" : curve.name), &curve, true});
        columns.push_back({columnHeading(figure.y, curve.name), &curve, false});
        for (const bool isX : {true, false})
            if (!(isX ? curve.xErrors : curve.yErrors).empty())
                columns.push_back(
                    {"Error of " + columnHeading(isX ? figure.x : figure.y, curve.name), &curve,
                     isX, true});
        rows = std::max(rows, curve.points.size());
    }
    for (const FigureColumn& column : columns)
        csv.text(column.heading.toStdString());
    csv.endRow();
    for (std::size_t row = 0; row < rows; ++row) {
        for (const FigureColumn& column : columns) {
            if (row >= column.curve->points.size())
                csv.empty();
            else if (column.isError)
                csv.number(
                    (column.isX ? column.curve->xErrors : column.curve->yErrors)[row].width() / 2,
                    (column.isX ? figure.x : figure.y).exponent);
            else if (const QStringList& names = (column.isX ? figure.x : figure.y).names;
                     !names.isEmpty()) {
                const QPointF point = column.curve->points[row];
                csv.text(names.value(qRound64(column.isX ? point.x() : point.y())).toStdString());
            } else if (column.isX)
                csv.number(column.curve->points[row].x(), figure.x.exponent);
            else
                csv.number(column.curve->points[row].y(), figure.y.exponent);
        }
        csv.endRow();
    }
    csv.flush();
}

} // namespace carom::ui
