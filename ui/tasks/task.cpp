#include "ui/export/task.h"

#include "ui/document/atomic_file.h"
#include "ui/export/job.h"
#include "ui/forms/labels.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QMessageBox>
#include <QProgressBar>
#include <QVBoxLayout>

#include <algorithm>

namespace carom::ui {
namespace {

/// Work quicker than this ends without a dialog flashing by.
constexpr int quietMilliseconds = 300;

} // namespace

void startTask(QWidget* parent, const QString& title, std::function<void(const Monitor&)> work,
               std::function<void()> done) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("taskProgress");
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(380);
    QLabel* label = plainLabel(title);
    auto* bar = new QProgressBar;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(label);
    layout->addWidget(bar);
    layout->addWidget(buttons);

    auto* job = new Job(dialog);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::rejected, job, &Job::cancel);
    QObject::connect(job, &Job::progressed, bar,
                     [bar](double fraction) { showProgress(*bar, fraction); });
    QObject::connect(job, &Job::stopped, dialog, [dialog] {
        dialog->hide();
        dialog->deleteLater();
    });
    QObject::connect(job, &Job::failed, dialog, [parent, title](const QString& reason) {
        showWarning(parent, title, asSentence(reason));
    });
    QTimer::singleShot(quietMilliseconds, dialog,
                       [dialog, job] { dialog->setVisible(job->isRunning()); });
    job->start(std::move(work), std::move(done));
}

void startWriting(QWidget* parent, const QString& path,
                  std::function<void(Sink&, const Monitor&)> write, std::function<void()> done) {
    startTask(
        parent, QObject::tr("Writing %1").arg(QFileInfo(path).fileName()),
        [path, write = std::move(write)](const Monitor& monitor) {
            AtomicFile file(path);
            write(file, monitor);
            monitor.check();
            file.commit();
        },
        std::move(done));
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
