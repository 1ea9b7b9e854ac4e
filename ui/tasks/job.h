#pragma once

#include "core/model/monitor.h"

#include <QObject>
#include <QTimer>

#include <memory>

class QThread;

namespace carom::ui {

/// One piece of work at a time, on a thread of its own. Destroying it cancels the work and waits.
class Job : public QObject {
    Q_OBJECT

public:
    using Work = std::function<void(const Monitor&)>;

    explicit Job(QObject* parent = nullptr);
    ~Job() override;

    /// Returns at once. Work still under way is cancelled first, and is not heard from again.
    /// `done` is called on this object's thread if the work returns.
    void start(Work work, std::function<void()> done = nullptr);
    void cancel();
    [[nodiscard]] bool isRunning() const { return thread_ != nullptr; }

Q_SIGNALS:
    /// From 0 to 1; negative while that is unknown.
    void progressed(double fraction);
    void failed(const QString& reason);
    /// The work is over, however it ended. It comes before `done` or failed().
    void stopped(bool cancelled);

private:
    struct Order {
        Work work;
        std::function<void()> done;
    };
    enum class Ending { Returned, Cancelled, Failed };

    void launch();
    void finish();

    Order running_;
    Order next_;
    std::unique_ptr<QThread> thread_;
    std::atomic<bool> cancel_ = false;
    std::atomic<double> fraction_ = -1;
    // Written by the thread, and read once it has finished.
    Ending ending_ = Ending::Returned;
    QString failure_;
    QTimer poll_;
};

} // namespace carom::ui
