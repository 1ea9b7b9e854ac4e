#include "ui/tasks/job.h"

#include "ui/text/language.h"

#include <QThread>

#include <utility>

namespace carom::ui {

Job::Job(QObject* parent) : QObject(parent) {
    poll_.setInterval(50);
    connect(&poll_, &QTimer::timeout, this, [this] { Q_EMIT progressed(fraction_.load()); });
}

Job::~Job() {
    cancel_ = true;
    if (thread_)
        thread_->wait();
}

void Job::start(Work work, std::function<void()> done) {
    next_ = {std::move(work), std::move(done)};
    if (thread_)
        cancel_ = true;
    else
        launch();
}

void Job::cancel() {
    next_ = {};
    cancel_ = true;
}

void Job::launch() {
    running_ = std::exchange(next_, {});
    cancel_ = false;
    fraction_ = -1;
    thread_.reset(QThread::create([this] {
        try {
            // Taken here, so that what the work holds is also freed off the GUI thread.
            const Work work = std::exchange(running_.work, nullptr);
            work({&cancel_,
                  [this](double part) { fraction_.store(part, std::memory_order_relaxed); }});
            ending_ = Ending::Returned;
        } catch (const Cancelled&) {
            ending_ = Ending::Cancelled;
        } catch (const std::exception& error) {
            failure_ = reasonOf(error);
            ending_ = Ending::Failed;
        }
    }));
    connect(thread_.get(), &QThread::finished, this, &Job::finish, Qt::QueuedConnection);
    thread_->start();
    poll_.start();
}

void Job::finish() {
    thread_->wait();
    thread_.reset();
    poll_.stop();
    if (next_.work) {
        launch();
        return;
    }
    // A listener may start the next piece of work, which overwrites these.
    const auto done = std::exchange(running_.done, nullptr);
    const Ending ending = ending_;
    const QString failure = failure_;
    Q_EMIT stopped(ending == Ending::Cancelled);
    if (ending == Ending::Failed)
        Q_EMIT failed(failure);
    else if (ending == Ending::Returned && done)
        done();
}

} // namespace carom::ui
