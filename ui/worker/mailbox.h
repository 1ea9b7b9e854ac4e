#pragma once

#include <QObject>

#include <deque>
#include <functional>
#include <mutex>

namespace carom::ui {

/// Runs functions, posted from any thread, on the thread that it lives on and in their order.
///
/// A queued QMetaObject::invokeMethod does the same, but under a lock that ThreadSanitizer cannot
/// see, which would bury real races in false ones.
class Mailbox : public QObject {
    Q_OBJECT

public:
    explicit Mailbox(QObject* parent = nullptr) : QObject(parent) {
        connect(this, &Mailbox::posted, this, [this] { takeFirst()(); }, Qt::QueuedConnection);
    }

    void post(std::function<void()> letter) {
        {
            const std::scoped_lock lock(mutex_);
            letters_.push_back(std::move(letter));
        }
        Q_EMIT posted();
    }

Q_SIGNALS:
    void posted();

private:
    std::function<void()> takeFirst() {
        const std::scoped_lock lock(mutex_);
        std::function<void()> letter = std::move(letters_.front());
        letters_.pop_front();
        return letter;
    }

    std::mutex mutex_;
    std::deque<std::function<void()>> letters_;
};

} // namespace carom::ui
