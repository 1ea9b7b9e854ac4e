#include "ui/window/recovery.h"

#include "core/model/error.h"
#include "ui/document/atomic_file.h"
#include "ui/document/document.h"
#include "ui/document/scene_files.h"
#include "ui/export/task.h"
#include "ui/forms/labels.h"

#include <QDateTime>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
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
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

Recovery::Recovery(Document& document, QObject* parent)
    : QObject(parent), document_(document),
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
    connect(&document, &Document::scriptChanged, this, schedule);
    connect(&document, &Document::fileStateChanged, this, schedule);
}

Recovery::~Recovery() {
    writer_.clear();
    writer_.waitForDone();
    folder_.removeRecursively();
}

QDir Recovery::home() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

void Recovery::offer(QWidget* window) {
    for (const QFileInfo& entry :
         home().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const QDir folder(entry.filePath());
        QLockFile lock(lockPathOf(folder));
        lock.setStaleLockTime(0); // stale when its process is gone, however old it is
        if (lock.tryLock() && offerFolder(window, folder))
            return;
    }
}

void Recovery::update() {
    const auto scene = document_.isModified() ? document_.script().scene : nullptr;
    if (std::exchange(kept_, scene) == scene)
        return;
    writer_.clear();
    writer_.start([this, scene, origin = document_.path()] {
        try {
            if (scene)
                write(*scene, origin);
            else
                folder_.removeRecursively();
        } catch (const std::runtime_error& error) {
            Q_EMIT failed(tr("No copy is being kept for crash recovery: %1").arg(error.what()));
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
    saveScene(scene, folder_.filePath(copyName));
}

bool Recovery::offerFolder(QWidget* window, const QDir& folder) {
    const QFileInfo copy(folder.filePath(copyName));
    if (!copy.exists()) {
        QDir(folder).removeRecursively();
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
        QDir(folder).removeRecursively();
    if (answer != QMessageBox::Yes)
        return false;
    try {
        document_.recover(loadScene(copy.filePath()), origin);
    } catch (const InputError& error) {
        showWarning(window, tr("Recover Scene"), asSentence(error.what()));
        return false;
    }
    // The old copy goes only once this window has its own.
    update();
    writer_.waitForDone();
    if (folder_.exists(copyName))
        QDir(folder).removeRecursively();
    return true;
}

} // namespace carom::ui
