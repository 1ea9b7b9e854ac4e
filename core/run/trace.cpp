#include "core/run/trace.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace carom {

std::optional<std::size_t> Trace::findChannel(std::string_view key) const {
    const auto found = std::ranges::find(channels_, key, &Channel::key);
    if (found == channels_.end())
        return std::nullopt;
    return static_cast<std::size_t>(found - channels_.begin());
}

void Trace::append(std::span<const double> readings) {
    if (size() >= capacity)
        thin();
    values_.insert(values_.end(), readings.begin(), readings.end());
}

Trace Trace::upTo(std::span<const double> readings) const {
    std::size_t kept = size();
    while (kept > 0 && (sample(kept - 1)[TimeChannel] > readings[TimeChannel] ||
                        sample(kept - 1)[CollisionsChannel] > readings[CollisionsChannel]))
        --kept;
    if (kept > 0 && std::ranges::equal(sample(kept - 1), readings))
        --kept;
    Trace result(channels_);
    result.values_.reserve((kept + 1) * channels_.size());
    result.values_.assign(values_.begin(),
                          values_.begin() + static_cast<std::ptrdiff_t>(kept * channels_.size()));
    result.values_.insert(result.values_.end(), readings.begin(), readings.end());
    return result;
}

void Trace::forget(std::size_t channel) {
    for (std::size_t at = channel; at < values_.size(); at += channels_.size())
        values_[at] = std::numeric_limits<double>::quiet_NaN();
}

void Trace::thin() {
    const std::size_t count = size();
    const std::span<const double> last = sample(count - 1);
    const auto shareOf = [&](std::size_t index, std::size_t channel) {
        const double share = sample(index)[channel] / last[channel];
        return std::isfinite(share) ? share : 0.0;
    };

    // At first a stretch is about a pixel of a wide plot. Noisy channels each keep samples of their
    // own, so the stretches grow until there is room again.
    std::vector<bool> keep;
    for (double stretches = 1024;; stretches /= 2) {
        const auto stretchOf = [&](std::size_t index) {
            return std::floor(stretches *
                              (shareOf(index, TimeChannel) + shareOf(index, CollisionsChannel)));
        };
        keep.assign(count, false);
        keep.front() = true;
        for (std::size_t begin = 0, end = 0; begin < count; begin = end) {
            while (end < count && stretchOf(end) == stretchOf(begin))
                ++end;
            for (std::size_t channel = 0; channel < channels_.size(); ++channel) {
                std::size_t lowest = begin;
                std::size_t highest = begin;
                for (std::size_t i = begin; i < end; ++i) {
                    const double value = sample(i)[channel];
                    lowest = value < sample(lowest)[channel] ? i : lowest;
                    highest = value > sample(highest)[channel] ? i : highest;
                }
                keep[lowest] = keep[highest] = true;
            }
        }
        if (static_cast<std::size_t>(std::count(keep.begin(), keep.end(), true)) <=
            capacity * 3 / 4)
            break;
    }

    std::vector<double> thinned;
    thinned.reserve(values_.size());
    for (std::size_t i = 0; i < count; ++i) {
        if (keep[i])
            thinned.insert(thinned.end(), sample(i).begin(), sample(i).end());
    }
    values_ = std::move(thinned);
}

} // namespace carom
