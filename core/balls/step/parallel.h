#pragma once

#include "core/balls/step/thread_team.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace carom::balls::step {

/// Bodies are sorted across the scene and cut into strips, the units of parallel work. The cut
/// depends on the number of bodies alone, and sums are taken strip by strip, so results do not
/// depend on the threads.
class Strips {
public:
    explicit Strips(std::size_t bodies = 0) : bodies_(static_cast<std::uint32_t>(bodies)) {
        // Several columns of a square scene, so that a body's neighbours are in the next at most.
        while ((std::uint64_t{1} << (2 * shift_)) < std::uint64_t{16} * bodies_)
            ++shift_;
    }

    [[nodiscard]] std::uint32_t width() const { return 1U << shift_; }
    [[nodiscard]] std::uint32_t count() const { return (bodies_ + width() - 1) >> shift_; }
    [[nodiscard]] std::uint32_t of(std::uint32_t body) const { return body >> shift_; }
    [[nodiscard]] std::uint32_t begin(std::uint32_t strip) const {
        return std::min(bodies_, strip << shift_);
    }
    [[nodiscard]] std::uint32_t end(std::uint32_t strip) const { return begin(strip + 1); }

private:
    std::uint32_t bodies_;
    int shift_ = 9;
};

/// Calls `task` with 0 to count − 1, on the threads of the caller's ThreadTeam.
template <class Task>
void inParallel(std::uint32_t count, const Task& task) {
    constexpr std::uint32_t worthSharing = 3;
    if (count >= worthSharing) {
        ThreadTeam::share(count, std::cref(task));
        return;
    }
    for (std::uint32_t index = 0; index < count; ++index)
        task(index);
}

/// Calls a copy of `task` with each body's index. No store can change that copy, so what it has
/// captured by value stays in registers.
template <class Task>
void forEachBody(const Strips& strips, const Task& task) {
    inParallel(strips.count(), [&](std::uint32_t strip) {
        const Task own = task;
        for (std::uint32_t body = strips.begin(strip), end = strips.end(strip); body < end; ++body)
            own(body);
    });
}

/// Adds up, in order, what `task` returns for 0 to count − 1.
template <class Task>
auto sumInParallel(std::uint32_t count, const Task& task) {
    using Sum = decltype(task(count));
    std::vector<Sum> parts(count);
    inParallel(count, [&](std::uint32_t index) { parts[index] = task(index); });
    Sum total{};
    for (const Sum& part : parts)
        total += part;
    return total;
}

/// Adds up what such a copy returns for each body's index.
template <class Task>
auto sumOverBodies(const Strips& strips, const Task& task) {
    return sumInParallel(strips.count(), [&](std::uint32_t strip) {
        const Task own = task;
        decltype(task(strip)) sum{};
        for (std::uint32_t body = strips.begin(strip), end = strips.end(strip); body < end; ++body)
            sum += own(body);
        return sum;
    });
}

/// Working memory, kept to save allocations. A copy starts empty, so checkpoints stay small.
template <class Value>
struct Scratch {
    Scratch() = default;
    Scratch(const Scratch& /*other*/) {}
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() = default;

    Value value;
};

} // namespace carom::balls::step
