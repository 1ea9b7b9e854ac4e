#include "core/balls/event/grid_axis.h"

#include <algorithm>

namespace carom::balls::event {

GridAxis::GridAxis(const std::vector<double>& samples, std::size_t wanted, double narrowest,
                   double overshoot, std::optional<double> period)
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
    cells_ = static_cast<int>(lines_.size());
    lines_.push_back(end);

    // Reaching farther would only make more cells hosts to each obstacle.
    const auto spareOf = [&](std::size_t cell) {
        return std::clamp((lines_[cell + 1] - lines_[cell] - narrowest) / 2, 0.0, narrowest / 2);
    };
    ends_.resize(lines_.size() - 1);
    for (std::size_t cell = 0; cell < ends_.size(); ++cell)
        ends_[cell] = {lines_[cell] - overshoot - (cell > 0 ? spareOf(cell - 1) : 0),
                       lines_[cell + 1] + overshoot +
                           (cell + 1 < ends_.size() ? spareOf(cell + 1) : 0)};
}

int GridAxis::cellOf(double coordinate) const {
    const auto first = lines_.begin() + 1;
    return static_cast<int>(std::upper_bound(first, lines_.end() - 1, coordinate) - first);
}

int GridAxis::firstCellOf(double coordinate) const {
    const int cell = cellOf(coordinate);
    return cell > 0 && coordinate <= high(cell - 1) ? cell - 1 : cell;
}

int GridAxis::lastCellOf(double coordinate) const {
    const int cell = cellOf(coordinate);
    return cell + 1 < cells_ && coordinate >= low(cell + 1) ? cell + 1 : cell;
}

} // namespace carom::balls::event
