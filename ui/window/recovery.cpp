#include "ui/window/recovery.h"

#include "core/model/error.h"
#include "core/model/limits.h"
#include "ui/document/atomic_file.h"
#include "ui/document/scene_files.h"
#include "ui/tasks/task.h"
#include "ui/text/labels.h"
#include "ui/worker/controller.h"
#include "ui/worker/finish_changes.h"

#include <QDateTime>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QTextStream>
#include <QUuid>

namespace carom::ui {
namespace {

constexpr auto copyName = "scene.toml";
constexpr auto originName = "origin"; // holds the path that the scene was opened from

QString lockPathOf(const QDir& folder) {
    return folder.path() + ".lock";
}

QString originOf(const QDir& folder) {
    QFile file(folder.filePath(originName));
    const QString path = file.open(QIODevice::ReadOnly) ? QTextStream(&file).readAll() : QString();
    return FilePath(path).exists() ? path : path.trimmed(); // an editor adds a line end
}

} // namespace

/// Another window's folder, with its lock.
struct Recovery::LeftCopy {
    explicit LeftCopy(QString folder) : path(std::move(folder)), lock(lockPathOf(path)) {
        lock.setStaleLockTime(0); // stale when its process is gone, however old it is
    }
    void remove() const { QDir(path).removeRecursively(); }

    QString path;
    QLockFile lock;
};

Recovery::Recovery(Controller& controller, QObject* parent)
    : QObject(parent), controller_(controller), document_(controller.document()),
      folder_(home().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      lock_(lockPathOf(folder_)) {
    writer_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    delay_.setInterval(std::chrono::seconds(1));
    connect(&delay_, &QTimer::timeout, this, &Recovery::update);
    const auto schedule = [this] {
        // Not started afresh, or a long pour would never be kept.
        if (!delay_.isActive())
            delay_.start();
    };
    connect(&document_, &Document::scriptChanged, this, schedule);
    connect(&document_, &Document::fileStateChanged, this, schedule);
}

Recovery::~Recovery() {
    closing_ = true;
    writer_.clear();
    writer_.waitForDone();
    folder_.removeRecursively();
    if (inherited_)
        inherited_->remove();
}

QDir Recovery::home() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

void Recovery::offer(QWidget* window) {
    for (const QFileInfo& entry :
         home().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const auto left = std::make_shared<LeftCopy>(entry.filePath());
        if (left->lock.tryLock() && offerFolder(window, left))
            return;
    }
}

void Recovery::update() {
    const bool runEdited = !document_.script().log.empty();
    const auto view = runEdited ? controller_.view() : nullptr;
    if (view && view->script != document_.script())
        delay_.start(); // the view has yet to catch up; keep what it shows meanwhile
    const Script script = view                     ? view->script
                          : document_.isModified() ? document_.script()
                                                   : Script{};
    if (kept_ == script && keptOrigin_ == document_.path())
        return;
    kept_ = script;
    keptOrigin_ = document_.path();
    writer_.clear();
    writer_.start([this, scene = script.scene, view, origin = keptOrigin_, inherited = inherited_] {
        try {
            if (view) // with no origin, so that Save never puts a moment in place of a start
                write(sceneAt(*scene, view->frame), {});
            else if (scene)
                write(*scene, origin);
            else
                folder_.removeRecursively();
            if (inherited)
                inherited->remove();
        } catch (const Cancelled&) {
            return; // the window is closing
        } catch (const std::exception& error) {
            Q_EMIT failed(tr("No copy is being kept for crash recovery: %1").arg(reasonOf(error)));
        }
    });
}

void Recovery::write(const Scene& scene, const QString& origin) {
    // The lock comes before the folder, so that no other window sees the folder without it.
    home().mkpath(".");
    if (!lock_.isLocked() && !lock_.tryLock())
        throw std::runtime_error(tr("cannot write to %1").arg(home().path()).toStdString());
    folder_.mkpath(".");
    AtomicFile originFile(folder_.filePath(originName));
    originFile.write(origin.toStdString());
    originFile.commit();
    saveScene(scene, folder_.filePath(copyName), {&closing_});
}

bool Recovery::offerFolder(QWidget* window, const std::shared_ptr<LeftCopy>& left) {
    const QDir folder(left->path);
    const QFileInfo copy(folder.filePath(copyName));
    if (!copy.exists()) {
        left->remove();
        return false;
    }
    const QString origin = originOf(folder);
    QMessageBox box(
        QMessageBox::Question, tr("Recover Scene"),
        tr("Carom did not close properly. Recover the changes to %1, last made %2?")
            .arg(origin.isEmpty() ? tr("an unsaved scene") : QFileInfo(origin).fileName(),
                 QLocale().toString(copy.lastModified(), QLocale::ShortFormat)),
        QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel, window);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Yes)->setText(tr("&Recover"));
    box.button(QMessageBox::Discard)->setText(tr("&Discard"));
    box.button(QMessageBox::Cancel)->setText(tr("&Later"));
    box.setDefaultButton(QMessageBox::Yes);
    const int answer = box.exec();
    if (answer == QMessageBox::Discard)
        left->remove();
    return answer == QMessageBox::Yes && recover(window, left, origin);
}

bool Recovery::recover(QWidget* window, const std::shared_ptr<LeftCopy>& left,
                       const QString& origin) {
    const QString copy = QDir(left->path).filePath(copyName);
    const auto scene = std::make_shared<Scene>();
    // A few bytes may hold a fill of a million, so the reading always counts as large.
    Backlog::Chore reading{tr("Recovering the scene"), limits::balls,
                           [scene, copy](const Monitor& monitor) {
                               *scene = loadScene(copy, {}, SceneChecks::All, monitor);
                               monitor.check();
                           }};
    const auto read = std::make_shared<bool>();
    controller_.backlog().add([reading = std::move(reading)] { return reading; },
                              [window, read](const std::exception* error) {
                                  *read = error == nullptr;
                                  if (!*read && dynamic_cast<const Cancelled*>(error) == nullptr)
                                      showWarning(window, tr("Recover Scene"),
                                                  asSentence(reasonOf(*error)));
                              });
    if (!finishChanges(window, controller_))
        return true; // the copy stays for another time
    if (!*read)
        return false;
    inherited_ = left;
    document_.recover(std::move(*scene), origin);
    update();
    return true;
}

} // namespace carom::ui
