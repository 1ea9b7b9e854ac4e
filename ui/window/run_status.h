#pragma once

#include <QStatusBar>
#include <QTimer>

class QLabel;

namespace carom::ui {

class Controller;
class ErrorLabel;

/// The status bar: refusals, the progress of long work, the time, and the engine at work.
class RunStatus : public QStatusBar {
    Q_OBJECT

public:
    explicit RunStatus(Controller& controller, QWidget* parent = nullptr);

    /// News that needs no answer. It goes away by itself.
    void announce(const QString& news);

private:
    class Progress;

    void showView();
    void showActivity();
    void showLongWork();
    void showRefusal(const QString& reason);

    Controller& controller_;
    ErrorLabel* refusal_;
    Progress* seek_;
    Progress* work_; ///< on a large scene
    QLabel* lag_;
    QLabel* time_;
    QLabel* engine_;
    QTimer refusalLife_;
};

} // namespace carom::ui
