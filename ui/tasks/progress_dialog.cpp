#include "ui/tasks/progress_dialog.h"

#include "ui/tasks/task.h"
#include "ui/text/labels.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QVBoxLayout>

namespace carom::ui {

ProgressDialog::ProgressDialog(const QString& title, QWidget* parent)
    : QDialog(parent), label_(plainLabel()), bar_(new QProgressBar) {
    setMinimumWidth(380);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(label_);
    layout->addWidget(bar_);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setTitle(title);
    setFraction(-1);
}

void ProgressDialog::setTitle(const QString& title) {
    setWindowTitle(title);
    label_->setText(title);
}

void ProgressDialog::setFraction(double fraction) {
    showProgress(*bar_, fraction);
}

} // namespace carom::ui
