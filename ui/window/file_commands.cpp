#include "ui/window/file_commands.h"

#include "core/model/error.h"
#include "core/run/live_changes.h"
#include "ui/document/scene_files.h"
#include "ui/export/save_path.h"
#include "ui/tasks/task.h"
#include "ui/text/labels.h"
#include "ui/text/plain_words.h"
#include "ui/text/value_text.h"
#include "ui/window/actions.h"
#include "ui/window/recent_files.h"
#include "ui/worker/controller.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QScopeGuard>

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
    return FilePath(source).type() == std::filesystem::file_type::regular
               ? QDir::current().absoluteFilePath(source.startsWith(':') ? "./" + source : source)
               : QString();
}

/// None if no edit of the run can be scheduled.
std::optional<Restart> scheduledStart(const Script& script) {
    try {
        Restart start = withLogScheduled(script);
        return start.scene == *script.scene ? std::nullopt : std::optional(std::move(start));
    } catch (const InputError&) {
        return std::nullopt; // such as a link to a ball that was added
    }
}

} // namespace

FileCommands::FileCommands(QWidget& window, Controller& controller)
    : QObject(&window), window_(window), controller_(controller) {
    connect(&controller.document(), &Document::fileStateChanged, this, &FileCommands::refreshTitle);
    connect(&controller.document(), &Document::scriptChanged, this, &FileCommands::refreshTitle);
    connect(&controller.document(), &Document::secretsChanged, this, &FileCommands::refreshTitle);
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
            *scene = loadScene(source, {}, SceneChecks::All, monitor);
            monitor.check();
        },
        [this, scene, path = savablePath(source), number = ++opens_] {
            QMetaObject::invokeMethod(
                this,
                [this, scene, path, number] {
                    if (number != opens_ || !mayDiscard())
                        return;
                    controller_.document().open(std::move(*scene), path);
                    if (!path.isEmpty())
                        RecentFiles::add(path);
                },
                Qt::QueuedConnection); // the task may be deleted while the question is up
        });
}

void FileCommands::importBalls() {
    const QString path =
        QFileDialog::getOpenFileName(&window_, tr("Import Balls"), sceneFolder().path(),
                                     tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
    if (path.isEmpty())
        return;
    const auto scene = std::make_shared<Scene>(controller_.shownScene());
    const auto import = std::make_shared<BallImport>();
    startTask(
        &window_, tr("Importing %1").arg(QFileInfo(path).fileName()),
        [scene, import, path](const Monitor& monitor) {
            *import = loadBalls(*scene, path);
            try {
                validate(*scene);
            } catch (const InputError& error) {
                throw import->located(error);
            }
            monitor.check();
        },
        [this, scene, import, start = controller_.document().script().scene] {
            try {
                if (start != controller_.document().script().scene)
                    throw InputError("the scene was changed meanwhile, so import the table again.");
                controller_.changeScene(*scene, tr("Import Balls"));
            } catch (const InputError& error) {
                showWarning(&window_, tr("Import Balls"), asSentence(error.what()));
                return;
            }
            Q_EMIT announced(tr("Balls imported: %1.").arg(import->rows.size()));
            for (const std::string& warning : import->warnings)
                showWarning(&window_, tr("Import Balls"), toQString(warning));
        });
}

bool FileCommands::save() {
    return saveWork(controller_.document().path());
}

bool FileCommands::saveAs() {
    return saveWork({});
}

bool FileCommands::saveMoment() {
    controller_.pause();
    const auto view = controller_.view();
    if (!view)
        return false;
    const QString path =
        askSavePath(tr("Save This Moment as a Scene"), suggestedName() + "-moment");
    const bool hasEveryEdit = !isBeforeLastEdit();
    const bool written = write(path, [&] {
        Q_EMIT aboutToSave();
        Scene start = *view->script.scene;
        start.lesson = controller_.document().scene().lesson;
        const Scene scene = sceneAt(start, view->frame);
        validate(scene); // never write a file that will not open
        saveScene(scene, path);
    });
    if (written && hasEveryEdit)
        noteRunSaved();
    return written;
}

bool FileCommands::mayDiscard() {
    commitTyping(window_);
    if (!controller_.document().isModified() && !hasRunEdits())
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

bool FileCommands::hasRunEdits() const {
    const auto& log = controller_.document().script().log;
    return !log.empty() && log != logAtSave_;
}

bool FileCommands::isBeforeLastEdit() const {
    const auto& log = controller_.document().script().log;
    const auto view = controller_.view();
    return view && !log.empty() && view->frame.place < log.back()->place;
}

void FileCommands::noteRunSaved() {
    logAtSave_ = controller_.document().script().log;
    refreshTitle();
}

bool FileCommands::saveWork(QString path) {
    Document& document = controller_.document();
    const bool runEdited = !document.script().log.empty();
    std::optional<Restart> scheduled;
    if (runEdited) {
        controller_.pause(); // the moment meant is the one that Save was chosen at
        QMessageBox box(QMessageBox::Question, tr("Save Scene"),
                        tr("You changed this scene while it ran. What should be saved?"),
                        QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel, &window_);
        box.setInformativeText(tr("This moment is a new scene with all that is in the pane now. "
                                  "The start is where Restart goes: the motion is rewound, and "
                                  "what you built stays. %1")
                                   .arg(notKeptText(restartOf(document.script()))));
        box.button(QMessageBox::Yes)->setText(tr("This &Moment…"));
        box.button(QMessageBox::No)->setText(tr("The &Start"));
        box.setDefaultButton(QMessageBox::Yes);
        scheduled = scheduledStart(document.script());
        if (scheduled) {
            box.addButton(QMessageBox::YesToAll)->setText(tr("The &Run"));
            box.setInformativeText(
                box.informativeText().trimmed() + "\n\n" +
                tr("The run is the first start, with your changes scheduled at the times when you "
                   "made them. %1")
                    .arg(inPlainWords(notKeptText(*scheduled))));
        }
        if (isBeforeLastEdit()) {
            box.setIcon(QMessageBox::Warning);
            box.setText(tr("You have gone back in time, so this moment lacks your later changes. "
                           "To have them, save the start, or cancel and go forward past %1 s.")
                            .arg(valueLabel(document.script().log.back()->place.time)));
            box.setDefaultButton(QMessageBox::Cancel);
        }
        const int answer = box.exec();
        if (answer == QMessageBox::No)
            scheduled.reset();
        else if (answer != QMessageBox::YesToAll)
            return answer == QMessageBox::Yes && saveMoment();
    }
    if (path.isEmpty())
        path = askSavePath(tr("Save Scene As"), suggestedName());
    return write(path, [&] {
        if (scheduled)
            controller_.startFrom(*scheduled, tr("Schedule the Changes"));
        else if (runEdited)
            controller_.restart(); // which makes that start the scene, and can be undone
        Q_EMIT aboutToSave();
        document.saveAs(path);
        noteRunSaved();
    });
}

bool FileCommands::write(const QString& path, const std::function<void()>& writeFile) {
    if (path.isEmpty())
        return false;
    try {
        QGuiApplication::setOverrideCursor(Qt::WaitCursor);
        const auto restore = qScopeGuard(&QGuiApplication::restoreOverrideCursor);
        writeFile();
    } catch (const std::exception& error) {
        showWarning(&window_, tr("Save Scene"), asSentence(error.what()));
        return false;
    }
    RecentFiles::add(path);
    Q_EMIT announced(tr("Saved %1.").arg(QFileInfo(path).fileName()));
    return true;
}

QString FileCommands::askSavePath(const QString& title, const QString& name) {
    const QString& own = controller_.document().path();
    const QDir folder = own.isEmpty() ? sceneFolder() : QFileInfo(own).dir();
    QFileDialog dialog(&window_, title, folder.filePath(name + ".toml"), sceneFilter());
    return chooseSavePath(dialog, {"toml"});
}

QString FileCommands::shownName() const {
    const Document& document = controller_.document();
    if (!document.path().isEmpty())
        return document.secrets().masked(QFileInfo(document.path()).fileName());
    constexpr qsizetype longestName = 60;
    const QString title = document.secrets().title(document.scene()).simplified().left(longestName);
    return title.isEmpty() ? tr("Untitled") : title;
}

void FileCommands::refreshTitle() {
    // Qt shows a doubled placeholder as text.
    window_.setWindowTitle(tr("%1[*] – Carom").arg(shownName().replace("[*]", "[*][*]")));
    window_.setWindowModified(controller_.document().isModified() || hasRunEdits());
}

} // namespace carom::ui
