#include "core/balls/event/grid_axis.h"

#include <algorithm>

namespace carom::balls::event {

GridAxis::GridAxis(const std::vector<double>& samples, std::size_t wanted, double narrowest,
                   std::optional<double> period)
    : lines_{period ? 0 : -never}, period_(period.value_or(0)) {
    const double end = period.value_or(never);
    // Each of fewer cells would be the neighbour of all the others.
    constexpr std::size_t fewestUseful = 4;
    for (std::size_t cut = 1; wanted >= fewestUseful && cut < wanted; ++cut) {
        const double line =
            std::max(samples[cut * samples.size() / wanted], lines_.back() + narrowest);
        if (line > samples.back() || line + narrowest > end)
            break;
        lines_.push_back(line);
    }
    lines_.push_back(end);
}

int GridAxis::cellOf(double coordinate) const {
    const auto first = lines_.begin() + 1;
    return static_cast<int>(std::upper_bound(first, lines_.end() - 1, coordinate) - first);
}

} // namespace carom::balls::event
