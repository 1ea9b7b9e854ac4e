#pragma once

#include <QStringList>

namespace carom::ui {

/// A decimal that Carom printed, rounded at any magnitude. Other text stays as it is.
QString shortNumber(const QString& cell, long digits = 17);

/// Ways to show a decimal that shortNumber() gave, from that many digits down to the shortest that
/// still says something. Other text has only itself.
QStringList numberSpellings(const QString& cell, long digits = 7);

/// A count with its middle left out if it is long: its ends are what tell it from its neighbours.
QString shortCount(const QString& digits);

/// A cell in full, as plain text, wrapped, and cut only where it would fill the screen.
QString cellToolTip(const QString& cell);

/// A line of cells between tabs, as a spreadsheet pastes it: numbers are decimals with the locale's
/// decimal mark, and text stays text.
QString spreadsheetLine(const QStringList& cells);

} // namespace carom::ui
