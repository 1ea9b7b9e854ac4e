#pragma once

#include "core/balls/event/body.h"

#include <cstddef>
#include <optional>
#include <vector>

namespace carom::balls::event {

/// The lines that cut one axis into cells. They follow the bodies' quantiles, so that clusters and
/// strays cost no more than an even gas.
///
/// Without a period the outer cells reach to infinity. With one, cell −1 is the last cell one
/// period down, and so on for one lap each way.
class GridAxis {
public:
    GridAxis() = default;
    /// About `wanted` cells, with equal shares of the sorted `samples`, none under `narrowest`.
    GridAxis(const std::vector<double>& samples, std::size_t wanted, double narrowest,
             std::optional<double> period);

    [[nodiscard]] int cells() const { return static_cast<int>(lines_.size()) - 1; }
    [[nodiscard]] double low(int cell) const { return lines_[static_cast<std::size_t>(cell)]; }
    [[nodiscard]] double high(int cell) const { return low(cell + 1); }
    /// The nearest cell, for a coordinate beyond the ends.
    [[nodiscard]] int cellOf(double coordinate) const;

    /// A cell as seen from some lap.
    struct Image {
        int cell;
        int lap; ///< −1, 0 or 1
    };
    [[nodiscard]] Image image(int cell) const {
        const int lap = static_cast<int>(cell >= cells()) - static_cast<int>(cell < 0);
        return {cell - lap * cells(), lap};
    }

    /// Calls visit(image, nearest, farthest) for the cells within `reach` of cell `from`, with the
    /// least and the greatest distance between points of the two.
    template <class Visit>
    void forCellsNear(int from, double reach, Visit visit) const {
        const int beyond = period_ > 0 ? cells() : 0;
        for (const int step : {1, -1}) {
            for (int cell = step > 0 ? from : from - 1; -beyond <= cell && cell < cells() + beyond;
                 cell += step) {
                const Image seen = image(cell);
                const double start = low(seen.cell) + seen.lap * period_;
                const double end = high(seen.cell) + seen.lap * period_;
                const double nearest =
                    cell == from ? 0 : (step > 0 ? start - high(from) : low(from) - end);
                if (nearest > reach)
                    break;
                visit(seen, nearest, step > 0 ? end - low(from) : high(from) - start);
            }
        }
    }

private:
    std::vector<double> lines_{-never, never};
    double period_ = 0;
};

} // namespace carom::balls::event
