#pragma once

#include "core/balls/event/body.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <vector>

namespace carom::balls::event {

/// The lines that cut one axis into cells. They follow the bodies' quantiles, so that clusters and
/// strays cost no more than an even gas.
///
/// Without a period the outer cells reach to infinity. With one, cell −1 is the last cell one
/// period down, and so on for one lap each way.
///
/// Cells overlap, by what they can spare of their width. A ball that wanders about a line then
/// stays in one cell.
class GridAxis {
public:
    GridAxis() = default;
    /// About `wanted` cells, with equal shares of the sorted `samples`. No line is nearer than
    /// `narrowest` to the next. Cells with another between them stay that far apart, less the
    /// `overshoot` that each has past both its ends.
    GridAxis(const std::vector<double>& samples, std::size_t wanted, double narrowest,
             double overshoot, std::optional<double> period);

    [[nodiscard]] int cells() const { return cells_; }
    [[nodiscard]] double end(int cell, bool upper) const {
        return ends_[static_cast<std::size_t>(cell)][upper ? 1 : 0];
    }
    [[nodiscard]] double low(int cell) const { return end(cell, false); }
    [[nodiscard]] double high(int cell) const { return end(cell, true); }
    /// The cell that a coordinate lies deepest in, the first that holds it, and the last. For one
    /// beyond the ends, each is the nearest cell.
    [[nodiscard]] int cellOf(double coordinate) const;
    [[nodiscard]] int firstCellOf(double coordinate) const;
    [[nodiscard]] int lastCellOf(double coordinate) const;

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
                const double finish = high(seen.cell) + seen.lap * period_;
                const double nearest =
                    cell == from
                        ? 0
                        : std::max(step > 0 ? start - high(from) : low(from) - finish, 0.0);
                if (nearest > reach)
                    break;
                visit(seen, nearest, step > 0 ? finish - low(from) : high(from) - start);
            }
        }
    }

private:
    std::vector<double> lines_{-never, never};
    std::vector<std::array<double, 2>> ends_{{-never, never}}; ///< of each cell
    int cells_ = 1;
    double period_ = 0;
};

} // namespace carom::balls::event
