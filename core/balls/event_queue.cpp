#include "core/balls/event_queue.h"

#include "core/balls/pick_times.h"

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
    slots_ = static_cast<Slot>(slots);
    times_.assign((slots / timesInABlock + 1) * timesInABlock, never);
    orders_.assign(slots + 1, 0);
    picked_.resize(slots);
    windowEnd_ = -never;
    sorted_.assign(1, {.slot = slots_});
    windowSize_ = cursor_ = 0;
    added_.clear();
    soonestAdded_ = never;
}

void EventQueue::addToWindow(double time, std::uint64_t order, Slot slot) {
    added_.push_back({time, order, slot});
    std::ranges::push_heap(added_, later);
    soonestAdded_ = std::min(soonestAdded_, time);
}

const EventQueue::Entry& EventQueue::topOfAll() {
    while (!added_.empty() && !current(added_.front())) {
        std::ranges::pop_heap(added_, later);
        added_.pop_back();
    }
    // Replaced events leave the heap only by reaching its top, which in a burst they never do.
    if (added_.empty() ? cursor_ == windowSize_ : added_.size() > slots_ + windowSamples)
        openWindow();
    soonestAdded_ = added_.empty() ? never : added_.front().time;
    return added_.empty() ? sorted_[cursor_] : std::min(sorted_[cursor_], added_.front());
}

double EventQueue::chooseWindowEnd() const {
    if (slots_ < 2 * windowSamples)
        return latestTime;
    std::array<double, windowSamples> samples{};
    for (std::size_t index = 0; index < windowSamples; ++index)
        samples[index] = times_[index * slots_ / windowSamples];
    std::ranges::nth_element(samples, samples.begin() + windowRank - 1);
    return std::min(samples[windowRank - 1], latestTime);
}

void EventQueue::openWindow() {
    windowEnd_ = chooseWindowEnd();
    added_.clear();
    cursor_ = 0;

    const std::size_t count = windowSize_ = pickTimes(times_, windowEnd_, picked_.data());
    double start = never;
    double end = -never;
    for (std::size_t index = 0; index < count; ++index) {
        start = std::min(start, times_[picked_[index]]);
        end = std::max(end, times_[picked_[index]]);
    }

    constexpr double shortestSpan = 1e-290; // whose inverse, times the count, is finite
    const double binsPerSecond = static_cast<double>(count) / std::max(end - start, shortestSpan);
    const auto binOf = [&](Slot slot) {
        return static_cast<std::uint32_t>((times_[slot] - start) * binsPerSecond);
    };
    bins_.assign(count + 2, 0);
    std::uint32_t fullest = 0;
    for (std::size_t index = 0; index < count; ++index)
        fullest = std::max(fullest, ++bins_[binOf(picked_[index]) + 1]);
    constexpr std::uint32_t fewEnoughToInsert = 24;
    std::partial_sum(bins_.begin(), bins_.end(), bins_.begin());
    sorted_.resize(std::max(sorted_.size(), count + 1));
    for (std::size_t index = 0; index < count; ++index) {
        const Slot slot = picked_[index];
        sorted_[bins_[binOf(slot)]++] = {times_[slot], orders_[slot], slot};
    }
    sorted_[count] = {.slot = slots_};

    if (fullest > fewEnoughToInsert) {
        std::sort(sorted_.data(), sorted_.data() + count);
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
