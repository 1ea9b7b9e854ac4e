#include "ui/window/recent_files.h"

#include <QDir>
#include <QSettings>

namespace carom::ui {
namespace {

constexpr auto recentFilesKey = "recentFiles";
constexpr qsizetype mostRecentFiles = 9; // each has a digit for its key

} // namespace

RecentFiles::RecentFiles(QWidget* parent) : QMenu(tr("Open &Recent"), parent) {
    setObjectName("recentFiles");
    connect(this, &QMenu::aboutToShow, this, &RecentFiles::refill);
}

QStringList RecentFiles::paths() {
    return QSettings().value(recentFilesKey).toStringList();
}

void RecentFiles::add(const QString& path) {
    QStringList list = paths();
    list.prepend(QDir::current().absoluteFilePath(path)); // not tidied: ".." may follow a link
    list.removeDuplicates();
    QSettings().setValue(recentFilesKey, list.mid(0, mostRecentFiles));
}

void RecentFiles::refill() {
    clear();
    for (const QString& path : paths()) {
        QString shown =
            fontMetrics().elidedText(QDir::toNativeSeparators(path), Qt::ElideMiddle, 480);
        addAction(QString("&%1  %2").arg(actions().size() + 1).arg(shown.replace('&', "&&")), this,
                  [this, path] { Q_EMIT chosen(path); });
    }
    if (isEmpty()) {
        addAction(tr("No Recent Files"))->setEnabled(false);
        return;
    }
    addSeparator();
    addAction(tr("&Clear the List"), this, [] { QSettings().remove(recentFilesKey); });
}

} // namespace carom::ui
