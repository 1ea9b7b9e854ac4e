#include "core/balls/step/thread_team.h"

#include <hwy/cache_control.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <thread>
#include <utility>

namespace carom::balls::step {
namespace {

thread_local ThreadTeam* teamOfThisThread = nullptr;

/// oneTBB starts a helper after its task was made, but in code that ThreadSanitizer cannot see.
/// Counting after the one and reading before the other shows it that order.
std::atomic<unsigned> summonses = 0;

/// Waits a moment. After a few microseconds it also lets other threads have the core.
void idle(unsigned& turns) {
    constexpr unsigned busyTurns = 100;
    if (++turns < busyTurns)
        hwy::Pause();
    else
        std::this_thread::yield();
}

} // namespace

ThreadTeam::ThreadTeam(std::uint32_t mostThreads)
    : shares_(std::clamp(mostThreads, 1U,
                         static_cast<std::uint32_t>(tbb::this_task_arena::max_concurrency()))) {
    teamOfThisThread = this;
    members_ = 1;
    for (std::size_t helper = 1; helper < shares_.size(); ++helper) {
        tbb::task_handle task = helpers_.defer([this] {
            summonses.load();
            help();
        });
        ++summonses;
        helpers_.run(std::move(task));
    }
}

ThreadTeam::~ThreadTeam() noexcept {
    teamOfThisThread = nullptr;
    dismissed_ = true;
    helpers_.wait();
    --members_; // comes after each helper's own, an order that ThreadSanitizer can see
}

void ThreadTeam::share(std::uint32_t count, const std::function<void(std::uint32_t)>& task) {
    ThreadTeam* team = teamOfThisThread;
    if (team != nullptr && team->shares_.size() > 1 && team->task_ == nullptr) {
        team->run(count, task);
        return;
    }
    for (std::uint32_t index = 0; index < count; ++index)
        task(index);
}

void ThreadTeam::run(std::uint32_t count, const std::function<void(std::uint32_t)>& task) {
    task_ = &task;
    unfinished_.store(count, std::memory_order_relaxed);
    const auto startOf = [&](std::uint64_t member) { return count * member / shares_.size(); };
    for (std::size_t member = 0; member < shares_.size(); ++member)
        shares_[member].range.store(startOf(member) << 32 | startOf(member + 1),
                                    std::memory_order_release);
    work(0);
    for (unsigned turns = 0; unfinished_.load(std::memory_order_acquire) != 0;)
        idle(turns);
    task_ = nullptr;
    if (failure_)
        std::rethrow_exception(std::exchange(failure_, nullptr));
}

void ThreadTeam::help() {
    if (teamOfThisThread != nullptr) // it has a team of its own to lead
        return;
    const std::size_t member = members_++;
    for (unsigned turns = 0; !dismissed_;) {
        if (work(member))
            turns = 0;
        else
            idle(turns);
    }
    --members_;
}

bool ThreadTeam::work(std::size_t member) {
    std::uint32_t done = 0;
    for (std::size_t offset = 0; offset < shares_.size(); ++offset) {
        std::atomic<std::uint64_t>& range = shares_[(member + offset) % shares_.size()].range;
        for (std::uint64_t left = range.load(); left >> 32 != (left & UINT32_MAX);) {
            const bool own = offset == 0;
            if (!range.compare_exchange_weak(left,
                                             own ? left + (std::uint64_t{1} << 32) : left - 1))
                continue;
            try {
                (*task_)(static_cast<std::uint32_t>(own ? left >> 32 : left - 1));
            } catch (...) {
                const std::scoped_lock lock(failureMutex_);
                failure_ = std::current_exception();
            }
            ++done;
            left = range.load();
        }
    }
    if (done > 0)
        unfinished_ -= done;
    return done > 0;
}

} // namespace carom::balls::step
