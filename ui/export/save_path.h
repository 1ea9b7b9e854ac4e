#pragma once

#include "core/io/csv.h"
#include "core/model/monitor.h"

#include <QString>

class QWidget;

namespace carom::ui {

/// Asks for a file in the folder last exported to, suggesting name.suffix. Empty if cancelled.
QString askExportPath(QWidget* parent, const QString& title, const QString& name,
                      const QString& suffix);

/// Asks for a file, with the dialect as its type, and has `write` fill and finish it off the GUI
/// thread.
void saveCsvAs(QWidget* parent, const QString& name, std::function<void(CsvWriter&)> write);

} // namespace carom::ui
