#include "ui/export/save_path.h"

#include "ui/tasks/task.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace carom::ui {
namespace {

struct ChosenFile {
    QString path;
    qsizetype filter = 0;
};

ChosenFile chooseFile(QWidget* parent, const QString& title, QString name, const QString& suffix,
                      const QStringList& filters) {
    QSettings settings;
    QFileDialog dialog(parent, title, settings.value("export/folder").toString());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffix);
    static const QRegularExpression forbiddenOnSomeSystem(R"([/\\:*?"<>|])");
    dialog.selectFile(name.replace(forbiddenOnSomeSystem, "-") + "." + suffix);
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return {};
    const QString path = dialog.selectedFiles().constFirst();
    settings.setValue("export/folder", QFileInfo(path).absolutePath());
    return {path, filters.indexOf(dialog.selectedNameFilter())};
}

} // namespace

QString askExportPath(QWidget* parent, const QString& title, const QString& name,
                      const QString& suffix) {
    return chooseFile(parent, title, name, suffix, {suffix.toUpper() + " (*." + suffix + ")"}).path;
}

void saveCsvAs(QWidget* parent, const QString& name, std::function<void(CsvWriter&)> write) {
    const ChosenFile file =
        chooseFile(parent, QObject::tr("Export Data"), name, "csv",
                   {QObject::tr("CSV (*.csv)"),
                    QObject::tr("CSV with semicolons and decimal commas (*.csv)")});
    if (file.path.isEmpty())
        return;
    const CsvDialect dialect = file.filter == 1 ? CsvDialect::Semicolon : CsvDialect::Standard;
    startWriting(parent, file.path,
                 [dialect, write = std::move(write)](Sink& sink, const Monitor&) {
                     CsvWriter csv(sink, dialect);
                     write(csv);
                 });
}

} // namespace carom::ui
