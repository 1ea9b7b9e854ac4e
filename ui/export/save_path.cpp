#include "ui/export/save_path.h"

#include "ui/document/file_path.h"
#include "ui/tasks/task.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

namespace carom::ui {
namespace {

struct ChosenFile {
    QString path;
    qsizetype filter = 0;
};

bool mayReplace(const QFileDialog& dialog, const QString& path) {
    QMessageBox box(QMessageBox::Warning, dialog.windowTitle(),
                    QObject::tr("“%1” already exists. Replace it?").arg(QFileInfo(path).fileName()),
                    QMessageBox::Yes | QMessageBox::No, dialog.parentWidget());
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Yes)->setText(QObject::tr("&Replace"));
    box.button(QMessageBox::No)->setText(QObject::tr("Choose &Another Name"));
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

ChosenFile chooseFile(QWidget* parent, const QString& title, QString name,
                      const QStringList& suffixes, const QStringList& filters) {
    QSettings settings;
    QFileDialog dialog(parent, title, settings.value("export/folder").toString());
    dialog.setNameFilters(filters);
    static const QRegularExpression forbiddenOnSomeSystem(R"([/\\:*?"<>|])");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.selectFile(name.replace(forbiddenOnSomeSystem, "-") + "." + suffixes.first());
    const QString path = chooseSavePath(dialog, suffixes);
    if (path.isEmpty())
        return {};
    settings.setValue("export/folder", QFileInfo(path).absolutePath());
    return {path, filters.indexOf(dialog.selectedNameFilter())};
}

} // namespace

// The dialog gets no default suffix. A native one asks about the name as typed, and Qt would add
// the suffix after that question, and never to a name with a dot in it.
QString chooseSavePath(QFileDialog& dialog, const QStringList& suffixes) {
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    while (dialog.exec() == QDialog::Accepted && !dialog.selectedFiles().isEmpty()) {
        QString path = dialog.selectedFiles().constFirst();
        if (suffixes.contains(FilePath(path).suffix()))
            return path;
        path += path.endsWith('.') ? suffixes.first() : '.' + suffixes.first();
        if (!FilePath(path).exists() || mayReplace(dialog, path))
            return path;
        dialog.selectFile(path);
    }
    return {};
}

QString askExportPath(QWidget* parent, const QString& title, const QString& name,
                      const QStringList& suffixes) {
    const QString filter = suffixes.first().toUpper() + " (*." + suffixes.first() + ")";
    return chooseFile(parent, title, name, suffixes, {filter}).path;
}

void saveCsvAs(QWidget* parent, const QString& name, std::function<void(CsvWriter&)> write) {
    const ChosenFile file =
        chooseFile(parent, QObject::tr("Export Data"), name, {"csv", "txt"},
                   {QObject::tr("CSV (*.csv)"),
                    QObject::tr("CSV with semicolons and decimal commas (*.csv)")});
    if (file.path.isEmpty())
        return;
    const CsvDialect dialect = file.filter == 1 ? CsvDialect::Semicolon : CsvDialect::Standard;
    startWriting(
        parent, file.path, [dialect, write = std::move(write)](Sink& sink, const Monitor&) {
            StringSink table;
            CsvWriter csv(table, dialect);
            write(csv);
            // Without it, Excel reads UTF-8 as the local code page.
            if (std::ranges::any_of(table.text, [](char byte) { return (byte & 0x80) != 0; }))
                sink.write("\xEF\xBB\xBF");
            sink.write(table.text);
        });
}

} // namespace carom::ui
