#include "ui/window/file_commands.h"

#include "core/io/scene_file.h"
#include "ui/document/scene_files.h"
#include "ui/export/task.h"
#include "ui/forms/labels.h"
#include "ui/window/recent_files.h"
#include "ui/worker/controller.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QRegularExpression>

namespace carom::ui {
namespace {

QString sceneFilter() {
    return QObject::tr("Carom scenes (*.toml);;All files (*)");
}

QDir sceneFolder() {
    const QStringList recent = RecentFiles::paths();
    return recent.isEmpty() ? QDir::current() : QFileInfo(recent.first()).dir();
}

/// A preset has no file that Save could write to.
QString savablePath(const QString& source) {
    const QFileInfo file(source);
    return file.isFile() && file.isNativePath() ? file.absoluteFilePath() : QString();
}

} // namespace

FileCommands::FileCommands(QWidget& window, Controller& controller)
    : QObject(&window), window_(window), controller_(controller) {
    connect(&controller.document(), &Document::fileStateChanged, this, &FileCommands::refreshTitle);
    connect(&controller.document(), &Document::scriptChanged, this, &FileCommands::refreshTitle);
    refreshTitle();
}

void FileCommands::newScene(Experiment experiment) {
    if (mayDiscard())
        controller_.document().open(Scene::of(experiment));
}

void FileCommands::chooseAndOpen() {
    const QString path = QFileDialog::getOpenFileName(&window_, tr("Open Scene"),
                                                      sceneFolder().path(), sceneFilter());
    if (!path.isEmpty())
        open(path);
}

void FileCommands::open(const QString& source) {
    // The question comes after the reading, so that a bad file costs nothing.
    const auto scene = std::make_shared<Scene>();
    startTask(
        &window_, tr("Opening %1").arg(QFileInfo(source).fileName()),
        [scene, source](const Monitor& monitor) {
            *scene = loadScene(source);
            monitor.check();
        },
        [this, scene, path = savablePath(source)] {
            QMetaObject::invokeMethod(
                this,
                [this, scene, path] {
                    if (!mayDiscard())
                        return;
                    controller_.document().open(std::move(*scene), path);
                    if (!path.isEmpty())
                        RecentFiles::add(path);
                },
                Qt::QueuedConnection); // the task may be deleted while the question is up
        });
}

bool FileCommands::save() {
    commitTyping();
    const QString path = controller_.document().path();
    return path.isEmpty() ? saveAs() : saveTo(path);
}

bool FileCommands::saveAs() {
    commitTyping();
    const QString path = askSavePath(tr("Save Scene As"), suggestedName());
    return !path.isEmpty() && saveTo(path);
}

void FileCommands::saveMoment() {
    controller_.pause();
    const auto view = controller_.view();
    if (!view)
        return;
    const QString path =
        askSavePath(tr("Save This Moment as a Scene"), suggestedName() + "-moment");
    if (path.isEmpty())
        return;
    startWriting(
        &window_, path,
        [view](Sink& sink, const Monitor& /*monitor*/) {
            const Scene scene = sceneAt(*view->script.scene, view->frame);
            validate(scene); // never write a file that will not open
            writeScene(scene, sink);
        },
        [this, path] {
            RecentFiles::add(path);
            Q_EMIT announced(tr("Saved this moment as %1.").arg(QFileInfo(path).fileName()));
        });
}

bool FileCommands::mayDiscard() {
    commitTyping();
    if (!controller_.document().isModified())
        return true;
    QMessageBox box(QMessageBox::Warning, tr("Unsaved Changes"),
                    tr("Save the changes to “%1”?").arg(shownName()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Discard)->setText(tr("&Don’t Save"));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QString FileCommands::suggestedName() const {
    const Document& document = controller_.document();
    if (!document.path().isEmpty())
        return QFileInfo(document.path()).completeBaseName();
    static const QRegularExpression gaps(R"(\W+)", QRegularExpression::UseUnicodePropertiesOption);
    const QString name = shownName().toLower().split(gaps, Qt::SkipEmptyParts).join('-');
    return name.isEmpty() ? tr("scene") : name;
}

void FileCommands::commitTyping() {
    // A shortcut does not take the focus from the field that is being typed in.
    if (auto* line = qobject_cast<QLineEdit*>(window_.focusWidget()))
        Q_EMIT line->editingFinished();
}

bool FileCommands::saveTo(const QString& path) {
    Document& document = controller_.document();
    try {
        document.saveAs(path);
    } catch (const std::runtime_error& error) {
        showWarning(&window_, tr("Save Scene"), asSentence(error.what()));
        return false;
    }
    RecentFiles::add(path);
    const QString news = document.script().log.empty()
                             ? tr("Saved %1.")
                             : tr("Saved the scene’s start as %1. To keep what you did during the "
                                  "run, use Save This Moment as a Scene.");
    Q_EMIT announced(news.arg(QFileInfo(path).fileName()));
    return true;
}

QString FileCommands::askSavePath(const QString& title, const QString& name) {
    const QString& own = controller_.document().path();
    const QDir folder = own.isEmpty() ? sceneFolder() : QFileInfo(own).dir();
    QFileDialog dialog(&window_, title, folder.filePath(name + ".toml"), sceneFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("toml");
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QString FileCommands::shownName() const {
    const Document& document = controller_.document();
    if (!document.path().isEmpty())
        return QFileInfo(document.path()).fileName();
    constexpr qsizetype longestName = 60;
    const QString title = toQString(document.scene().title).simplified().left(longestName);
    return title.isEmpty() ? tr("Untitled") : title;
}

void FileCommands::refreshTitle() {
    // Qt shows a doubled placeholder as text.
    window_.setWindowTitle(tr("%1[*] – Carom").arg(shownName().replace("[*]", "[*][*]")));
    window_.setWindowModified(controller_.document().isModified());
}

} // namespace carom::ui
