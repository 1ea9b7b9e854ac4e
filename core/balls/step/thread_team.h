#pragma once

#include <oneapi/tbb/task_group.h>

#include <atomic>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <vector>

namespace carom::balls::step {

/// Threads of the caller's oneTBB arena that stay awake for as long as this lives.
///
/// A sub-step is a hundred parallel loops of some 20 µs each. oneTBB's threads fall asleep in the
/// gaps, and are often woken on the caller's own core, which leaves no gain from a second thread.
class ThreadTeam {
public:
    /// At most that many threads, the caller's included. None of the others need ever turn up.
    explicit ThreadTeam(std::uint32_t mostThreads);
    ~ThreadTeam() noexcept;
    ThreadTeam(const ThreadTeam&) = delete;
    ThreadTeam& operator=(const ThreadTeam&) = delete;

    /// Calls `task` with 0 to count − 1, sharing the work with this thread's team if it has one. An
    /// index tends to stay on its thread from call to call, and so in its cache.
    static void share(std::uint32_t count, const std::function<void(std::uint32_t)>& task);

private:
    /// The indices that one thread has left: the first in the high half, the end in the low.
    struct alignas(64) Share {
        std::atomic<std::uint64_t> range = 0;
    };

    void run(std::uint32_t count, const std::function<void(std::uint32_t)>& task);
    void help();
    /// Does its own share from the front, then the others' from the back. False if there was none.
    bool work(std::size_t member);

    std::vector<Share> shares_;
    const std::function<void(std::uint32_t)>* task_ = nullptr; ///< set while a loop runs
    alignas(64) std::atomic<std::uint32_t> unfinished_ = 0;
    alignas(64) std::atomic<bool> dismissed_ = false;
    std::atomic<std::size_t> members_ = 0;
    std::mutex failureMutex_;
    std::exception_ptr failure_;
    tbb::task_group helpers_;
};

} // namespace carom::balls::step
