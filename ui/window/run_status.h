#pragma once

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;

namespace carom::ui {

class Controller;
class ErrorLabel;

/// The status bar: refusals, the progress of a long seek, the time, and the engine at work.
class RunStatus : public QStatusBar {
    Q_OBJECT

public:
    explicit RunStatus(Controller& controller, QWidget* parent = nullptr);

    /// News that needs no answer. It goes away by itself.
    void announce(const QString& news);

private:
    void showView();
    void showActivity();
    void showRefusal(const QString& reason);

    Controller& controller_;
    ErrorLabel* refusal_;
    QWidget* seek_;
    QProgressBar* progress_;
    QLabel* lag_;
    QLabel* time_;
    QLabel* engine_;
    QTimer seekDelay_;
    QTimer refusalLife_;
};

} // namespace carom::ui
