#include "core/measure/recent.h"

#include <limits>

namespace carom::measure {

void RecentRate::add(double time, double total) {
    if (!readings_.empty() && time < readings_.back().time)
        readings_.clear();
    if (!readings_.empty() && time == readings_.back().time)
        readings_.pop_back();
    readings_.push_back({time, total});
    while (readings_.size() > 2 && readings_[1].time <= time - window_)
        readings_.pop_front();
}

double RecentRate::value() const {
    if (readings_.size() < 2)
        return std::numeric_limits<double>::quiet_NaN();
    const Reading& last = readings_.back();
    Reading first = readings_[0];
    if (const double start = last.time - window_; first.time < start && start < last.time) {
        const Reading& second = readings_[1];
        const double share = (start - first.time) / (second.time - first.time);
        first = {start, first.total + share * (second.total - first.total)};
    }
    return (last.total - first.total) / (last.time - first.time);
}

} // namespace carom::measure
