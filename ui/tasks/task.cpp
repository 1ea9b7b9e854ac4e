#include "ui/tasks/task.h"

#include "ui/document/atomic_file.h"
#include "ui/tasks/job.h"
#include "ui/tasks/progress_dialog.h"
#include "ui/text/labels.h"

#include <QAbstractButton>
#include <QFileInfo>
#include <QMainWindow>
#include <QMessageBox>
#include <QProgressBar>
#include <QStatusBar>

#include <algorithm>

namespace carom::ui {
namespace {

/// Work quicker than this ends without a dialog flashing by.
constexpr int quietMilliseconds = 300;

constexpr auto taskName = "taskProgress";

/// The main window, when the widget is in it or in one of its dialogs.
QWidget* outermost(QWidget* widget) {
    while (widget != nullptr && widget->parentWidget() != nullptr)
        widget = widget->parentWidget();
    return widget;
}

} // namespace

void startTask(QWidget* parent, const QString& title, std::function<void(const Monitor&)> work,
               std::function<void()> done) {
    QWidget* owner = outermost(parent);
    auto* dialog = new ProgressDialog(title, owner);
    dialog->setObjectName(taskName);
    auto* job = new Job(dialog);
    QObject::connect(dialog, &QDialog::rejected, job, &Job::cancel);
    QObject::connect(job, &Job::progressed, dialog, &ProgressDialog::setFraction);
    QObject::connect(job, &Job::stopped, dialog, [dialog] {
        dialog->hide();
        dialog->deleteLater();
    });
    QObject::connect(job, &Job::failed, dialog, [owner, title](const QString& reason) {
        showWarning(owner, title, asSentence(reason));
    });
    QTimer::singleShot(quietMilliseconds, dialog,
                       [dialog, job] { dialog->setVisible(job->isRunning()); });
    job->start(std::move(work), std::move(done));
}

void startWriting(QWidget* parent, const QString& path,
                  std::function<void(Sink&, const Monitor&)> write, std::function<void()> done) {
    const QString name = QFileInfo(path).fileName();
    startTask(
        parent, QObject::tr("Writing %1").arg(name),
        [path, write = std::move(write)](const Monitor& monitor) {
            AtomicFile file(path);
            write(file, monitor);
            monitor.check();
            file.commit();
        },
        [window = qobject_cast<QMainWindow*>(outermost(parent)), name, done = std::move(done)] {
            if (window != nullptr)
                window->statusBar()->showMessage(QObject::tr("Saved %1.").arg(name),
                                                 newsMilliseconds);
            if (done)
                done();
        });
}

bool mayCancelTasks(QWidget& window) {
    QStringList unfinished;
    for (const QDialog* dialog : window.findChildren<QDialog*>(taskName)) {
        if (dialog->findChild<Job*>()->isRunning())
            unfinished.append(dialog->windowTitle());
    }
    if (unfinished.isEmpty())
        return true;
    QMessageBox box(QMessageBox::Warning, QObject::tr("Unfinished Work"),
                    QObject::tr("Quitting now cancels this:\n%1").arg(unfinished.join('\n')),
                    QMessageBox::Discard | QMessageBox::Cancel, &window);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Discard)->setText(QObject::tr("&Quit Anyway"));
    box.button(QMessageBox::Cancel)->setText(QObject::tr("&Keep Working"));
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Discard;
}

void showWarning(QWidget* parent, const QString& title, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::Warning, title, text, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void showProgress(QProgressBar& bar, double fraction) {
    constexpr int steps = 1000;
    const bool known = fraction >= 0;
    bar.setRange(0, known ? steps : 0);
    if (known)
        bar.setValue(qRound(std::min(fraction, 1.0) * steps));
}

} // namespace carom::ui
