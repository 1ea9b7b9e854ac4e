#pragma once

#include <mutex>
#include <utility>
#include <vector>

namespace carom::ui {

/// Results on their way from a working thread to the GUI thread, which collects them in batches.
template <class Result>
class Inbox {
public:
    void post(Result result) {
        const std::scoped_lock lock(mutex_);
        waiting_.push_back(std::move(result));
    }

    std::vector<Result> collect() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(waiting_, {});
    }

private:
    std::mutex mutex_;
    std::vector<Result> waiting_;
};

} // namespace carom::ui
