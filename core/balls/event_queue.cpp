#include "core/balls/event_queue.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace carom::balls {
namespace {

constexpr auto later = [](const EventQueue::Entry& a, const EventQueue::Entry& b) { return b < a; };

/// A window ends at the `windowRank`-th earliest of `windowSamples` times. A wider one needs fewer
/// passes over all the times, but more of its events go through the heap.
constexpr std::size_t windowSamples = 64;
constexpr std::size_t windowRank = 4;
constexpr double latestTime = std::numeric_limits<double>::max();

} // namespace

void EventQueue::reset(std::size_t slots) {
    times_.assign(slots, never);
    orders_.assign(slots, 0);
    picked_.resize(slots + 1);
    windowEnd_ = -never;
    sorted_.clear();
    added_.clear();
    cursor_ = 0;
}

void EventQueue::addToWindow(const Entry& entry) {
    added_.push_back(entry);
    std::ranges::push_heap(added_, later);
}

EventQueue::Entry EventQueue::top() {
    // Replaced events leave the heap only by reaching its top, which in a burst they never do.
    if (added_.size() > times_.size() + windowSamples)
        openWindow();
    while (cursor_ < sorted_.size() && !current(sorted_[cursor_]))
        ++cursor_;
    while (!added_.empty() && !current(added_.front())) {
        std::ranges::pop_heap(added_, later);
        added_.pop_back();
    }
    if (cursor_ == sorted_.size()) {
        if (!added_.empty())
            return added_.front();
        openWindow();
        return sorted_.empty() ? Entry{} : sorted_.front();
    }
    return added_.empty() ? sorted_[cursor_] : std::min(sorted_[cursor_], added_.front());
}

double EventQueue::chooseWindowEnd() const {
    if (times_.size() < 2 * windowSamples)
        return latestTime;
    std::array<double, windowSamples> samples{};
    for (std::size_t index = 0; index < windowSamples; ++index)
        samples[index] = times_[index * times_.size() / windowSamples];
    std::ranges::nth_element(samples, samples.begin() + windowRank - 1);
    return std::min(samples[windowRank - 1], latestTime);
}

void EventQueue::openWindow() {
    const double end = windowEnd_ = chooseWindowEnd();
    added_.clear();
    cursor_ = 0;

    std::size_t count = 0;
    const auto slots = static_cast<Slot>(times_.size());
    for (Slot slot = 0; slot < slots; ++slot) {
        picked_[count] = slot;
        count += static_cast<std::size_t>(times_[slot] <= end);
    }
    double start = end;
    for (std::size_t index = 0; index < count; ++index)
        start = std::min(start, times_[picked_[index]]);

    const double span = std::max(end - start, std::numeric_limits<double>::min());
    const auto binOf = [&](Slot slot) {
        return static_cast<std::uint32_t>((times_[slot] - start) / span *
                                          static_cast<double>(count));
    };
    bins_.assign(count + 2, 0);
    for (std::size_t index = 0; index < count; ++index)
        ++bins_[binOf(picked_[index]) + 1];
    constexpr std::uint32_t fewEnoughToInsert = 24;
    const bool even = std::ranges::max(bins_) <= fewEnoughToInsert;
    std::partial_sum(bins_.begin(), bins_.end(), bins_.begin());
    sorted_.resize(count);
    for (std::size_t index = 0; index < count; ++index) {
        const Slot slot = picked_[index];
        sorted_[bins_[binOf(slot)]++] = {times_[slot], orders_[slot], slot};
    }

    if (!even) {
        std::sort(sorted_.begin(), sorted_.end());
        return;
    }
    for (std::size_t index = 1; index < count; ++index)
        for (std::size_t at = index; at > 0 && sorted_[at] < sorted_[at - 1]; --at)
            std::swap(sorted_[at], sorted_[at - 1]);
}

std::size_t EventQueue::bytes() const {
    return bytesOf(times_, orders_, sorted_, added_, picked_, bins_);
}

} // namespace carom::balls
