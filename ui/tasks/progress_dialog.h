#pragma once

#include <QDialog>

class QLabel;
class QProgressBar;

namespace carom::ui {

/// The name of some long work, its progress, and a Cancel button that rejects the dialog.
class ProgressDialog : public QDialog {
    Q_OBJECT

public:
    ProgressDialog(const QString& title, QWidget* parent);

    void setTitle(const QString& title);
    /// Negative while it is unknown.
    void setFraction(double fraction);

private:
    QLabel* label_;
    QProgressBar* bar_;
};

} // namespace carom::ui
