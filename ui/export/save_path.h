#pragma once

#include "core/io/csv.h"
#include "core/model/monitor.h"

#include <QStringList>

class QFileDialog;
class QWidget;

namespace carom::ui {

/// Runs the dialog as every save must. A name that ends in none of the suffixes gets the first,
/// and no file is chosen for replacing without a question. Empty if cancelled.
QString chooseSavePath(QFileDialog& dialog, const QStringList& suffixes);

/// The same in the folder last exported to, suggesting `name`.
QString askExportPath(QWidget* parent, const QString& title, const QString& name,
                      const QStringList& suffixes);

/// Asks for a file, with the dialect as its type, and has `write` fill and finish it off the GUI
/// thread. It is for tables that fit in memory. One that is not all ASCII gets a byte-order mark.
void saveCsvAs(QWidget* parent, const QString& name, std::function<void(CsvWriter&)> write);

} // namespace carom::ui
