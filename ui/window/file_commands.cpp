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
#include "ui/worker/finish_changes.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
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

void showFailure(QWidget& window, const QString& title, const std::exception& error) {
    if (dynamic_cast<const Cancelled*>(&error) == nullptr)
        showWarning(&window, title, asSentence(reasonOf(error)));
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
            controller_.changeScene(
                [this, scene, start](Scene& shown) {
                    if (start != controller_.document().script().scene)
                        throw InputError(
                            say("the scene was changed meanwhile, so import the table again."));
                    shown = *scene;
                },
                tr("Import Balls"), 0,
                [this, import](const std::exception* error) {
                    if (error != nullptr) {
                        showFailure(window_, tr("Import Balls"), *error);
                        return;
                    }
                    Q_EMIT announced(tr("Balls imported: %1.").arg(import->rows.size()));
                    for (const Text& warning : import->warnings)
                        showWarning(&window_, tr("Import Balls"), shownText(warning));
                });
        });
}

bool FileCommands::save() {
    // A Save As that is still under way gives the path.
    return finishChanges(&window_, controller_) && saveWork(controller_.document().path());
}

bool FileCommands::saveAs() {
    return finishChanges(&window_, controller_) && saveWork({});
}

bool FileCommands::saveMoment() {
    controller_.pause();
    if (!finishChanges(&window_, controller_))
        return false;
    const auto view = controller_.view();
    if (!view)
        return false;
    const QString path =
        askSavePath(tr("Save This Moment as a Scene"), suggestedName() + "-moment");
    if (path.isEmpty())
        return false;
    Q_EMIT aboutToSave();
    Scene start = *view->script.scene;
    start.lesson = controller_.document().scene().lesson;
    write(
        path, static_cast<double>(start.description().bodyCount(view->frame)),
        [start, view, path](const Monitor& monitor) {
            const Scene scene = sceneAt(start, view->frame);
            validate(scene); // never write a file that will not open
            saveScene(scene, path, monitor);
        },
        [this, hasEveryEdit = !isBeforeLastEdit(), log = controller_.document().script().log] {
            if (hasEveryEdit)
                logAtSave_ = log;
        });
    return true;
}

bool FileCommands::mayDiscard() {
    commitTyping(window_);
    if (!finishChanges(&window_, controller_))
        return false;
    if (!controller_.document().isModified() && !hasRunEdits())
        return true;
    QMessageBox box(QMessageBox::Warning, tr("Unsaved Changes"),
                    tr("Save the changes to “%1”?").arg(shownName()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Discard)->setText(tr("&Don’t Save"));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    if (answer != QMessageBox::Save)
        return answer == QMessageBox::Discard;
    const int savesBefore = saves_;
    return save() && finishChanges(&window_, controller_) && saves_ > savesBefore;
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

FileCommands::Choice FileCommands::askWhatToSave(std::optional<Restart>& scheduled) {
    controller_.pause(); // the moment meant is the one that Save was chosen at
    const Script script = controller_.document().script();
    struct Starts {
        Restart built;
        std::optional<Restart> scheduled;
        bool found = false;
    };
    const auto starts = std::make_shared<Starts>();
    controller_.backlog().add(
        [script, starts] {
            return Backlog::Chore{tr("Checking the scene"), objectsIn(*script.scene),
                                  [script, starts](const Monitor& monitor) {
                                      starts->built = restartOf(script);
                                      monitor.check();
                                      starts->scheduled = scheduledStart(script);
                                  }};
        },
        [this, starts](const std::exception* error) {
            starts->found = error == nullptr;
            if (error != nullptr)
                showFailure(window_, tr("Save Scene"), *error);
        });
    if (!finishChanges(&window_, controller_) || !starts->found)
        return Choice::Nothing;
    scheduled = starts->scheduled;

    QMessageBox box(QMessageBox::Question, tr("Save Scene"),
                    tr("You changed this scene while it ran. What should be saved?"),
                    QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel, &window_);
    box.setInformativeText(tr("This moment is a new scene with all that is in the pane now. "
                              "The start is where Restart goes: the motion is rewound, and "
                              "what you built stays. %1")
                               .arg(notKeptText(starts->built)));
    box.button(QMessageBox::Yes)->setText(tr("This &Moment…"));
    box.button(QMessageBox::No)->setText(tr("The &Start"));
    box.setDefaultButton(QMessageBox::Yes);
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
                        .arg(valueLabel(controller_.document().script().log.back()->place.time)));
        box.setDefaultButton(QMessageBox::Cancel);
    }
    switch (box.exec()) {
    case QMessageBox::Yes:
        return Choice::Moment;
    case QMessageBox::No:
        return Choice::Start;
    case QMessageBox::YesToAll:
        return Choice::Run;
    default:
        return Choice::Nothing;
    }
}

bool FileCommands::saveWork(QString path) {
    Document& document = controller_.document();
    // A large file may finish opening while a question is up, and must not go to this path.
    bool replaced = false;
    const QObject listener;
    connect(&document, &Document::scriptChanged, &listener, [&](Document::Source source) {
        replaced = replaced || source == Document::Source::Opened;
    });
    const bool runEdited = !document.script().log.empty();
    std::optional<Restart> scheduled;
    const Choice choice = runEdited ? askWhatToSave(scheduled) : Choice::Start;
    if (choice == Choice::Nothing || replaced)
        return false;
    if (choice == Choice::Moment)
        return saveMoment();
    if (path.isEmpty())
        path = askSavePath(tr("Save Scene As"), suggestedName());
    if (path.isEmpty() || replaced)
        return false;
    if (choice == Choice::Run)
        controller_.startFrom(*scheduled, tr("Schedule the Changes"));
    else if (runEdited)
        controller_.restart(); // which makes that start the scene, and can be undone
    if (!finishChanges(&window_, controller_) || replaced ||
        (runEdited && !document.script().log.empty()))
        return false;
    Q_EMIT aboutToSave();
    const Script script = document.script();
    write(
        path, objectsIn(*script.scene),
        [script, path](const Monitor& monitor) { saveScene(*script.scene, path, monitor); },
        [this, script, path] {
            logAtSave_ = script.log;
            controller_.document().noteSaved(script.scene, path);
        });
    return true;
}

void FileCommands::write(const QString& path, double objects,
                         std::function<void(const Monitor&)> writeFile,
                         std::function<void()> written) {
    const QString name = QFileInfo(path).fileName();
    controller_.backlog().add(
        [chore = Backlog::Chore{tr("Saving %1").arg(name), objects, std::move(writeFile)}] {
            return chore;
        },
        [this, path, name, written = std::move(written)](const std::exception* error) {
            if (error != nullptr) {
                Q_EMIT announced(tr("%1 was not saved.").arg(name));
                showFailure(window_, tr("Save Scene"), *error);
                return;
            }
            ++saves_;
            written();
            refreshTitle();
            RecentFiles::add(path);
            Q_EMIT announced(tr("Saved %1.").arg(name));
        });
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
