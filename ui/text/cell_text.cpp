#include "ui/text/cell_text.h"

#include "core/model/decimal_spelling.h"
#include "core/model/error.h"
#include "core/model/number_parser.h"
#include "ui/text/labels.h"
#include "ui/text/value_text.h"

#include <QLocale>
#include <QRegularExpression>

namespace carom::ui {
namespace {

QString withoutMiddle(const QString& text, qsizetype endLength) {
    return text.size() <= 2 * endLength + 1 ? text
                                            : text.left(endLength) + "…" + text.right(endLength);
}

bool isPrintedDecimal(const QString& cell) {
    static const QRegularExpression decimal(R"(^-?\d+(\.\d+)?(e[-+]?\d+)?$)");
    return decimal.match(cell).hasMatch();
}

QString spreadsheetCell(QString cell, bool decimalComma) {
    try {
        if (!cell.isEmpty() && !isPrintedDecimal(cell)) // 1/60 would paste as a date
            cell = toQString(decimalSpelling(Number::parse(cell.toStdString())));
        return decimalComma ? cell.replace('.', ',') : cell;
    } catch (const InputError&) {
        static const QRegularExpression formula(R"(^[-=+@"])");
        cell = cell.simplified();
        return cell.contains(formula) ? '\'' + cell : cell;
    }
}

} // namespace

QString shortNumber(const QString& cell, long digits) {
    if (cell.size() <= digits + 1 || !isPrintedDecimal(cell))
        return cell;
    return QString::fromStdString(decimalText(parseOwnDecimal(cell.toStdString()), digits));
}

QStringList numberSpellings(const QString& cell, long digits) {
    if (!isPrintedDecimal(cell))
        return {cell};
    constexpr double slight = 0.01; // below it, the zeros or the power take the digits' room
    const bool isSlight =
        cell.contains("e-") || (!cell.contains('e') && std::abs(cell.toDouble()) < slight);
    QStringList spellings;
    for (; digits >= (isSlight ? 1 : 3); --digits)
        spellings.append(decimalLabel(cell, digits));
    if (isSlight && spellings.last() != "0")
        spellings.append("≈ 0");
    spellings.removeDuplicates();
    return spellings;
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

QString spreadsheetLine(const QStringList& cells) {
    const bool decimalComma = QLocale().decimalPoint() == u",";
    QStringList pasted;
    for (const QString& cell : cells)
        pasted.append(spreadsheetCell(cell, decimalComma));
    return pasted.join('\t') + '\n';
}

} // namespace carom::ui
