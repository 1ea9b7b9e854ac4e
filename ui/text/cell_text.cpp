#include "ui/text/cell_text.h"

#include "core/model/number_parser.h"
#include "ui/text/labels.h"

#include <QRegularExpression>

namespace carom::ui {
namespace {

QString withoutMiddle(const QString& text, qsizetype endLength) {
    return text.size() <= 2 * endLength + 1 ? text
                                            : text.left(endLength) + "…" + text.right(endLength);
}

} // namespace

QString shortNumber(const QString& cell, long digits) {
    static const QRegularExpression decimal(R"(^-?\d+(\.\d+)?(e[-+]?\d+)?$)");
    if (cell.size() <= digits + 1 || !decimal.match(cell).hasMatch())
        return cell;
    return QString::fromStdString(decimalText(parseOwnDecimal(cell.toStdString()), digits));
}

QString shortCount(const QString& digits) {
    return withoutMiddle(digits, 8);
}

QString cellToolTip(const QString& cell) {
    constexpr qsizetype lineLength = 60;
    QString text = withoutMiddle(cell, 10 * lineLength);
    if (!text.contains(' '))
        for (qsizetype at = lineLength; at < text.size(); at += lineLength + 1)
            text.insert(at, '\n');
    return plainToolTip(text);
}

} // namespace carom::ui
