#pragma once

#include "core/balls/step/stage.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace carom::balls::step {

struct Disc {
    Vec2 centre;
    double radius = 0;
};

/// Finds discs that overlap. Discs within a factor of two in size share a level, which sorts them
/// into columns, and each column upward. Empty space costs nothing, however far a disc flies.
class ColumnGrid {
public:
    /// A zero period means no wrapping.
    ColumnGrid(std::span<const Disc> discs, Vec2 period);

    /// Numbers the discs column after column, and returns the old number of each.
    std::vector<std::uint32_t> renumber();

    /// Calls visit(number, image) for the other discs that overlap this one.
    template <class Visit>
    void forEachNeighbour(std::uint32_t number, const Visit& visit) const {
        for (const Level& level : levels_)
            search(level, ranks_[number], 0, visit);
    }

    /// The same, but of two discs only one finds the other.
    template <class Visit>
    void forEachPartner(std::uint32_t number, const Visit& visit) const {
        const std::uint32_t rank = ranks_[number];
        for (const Level& level : levels_)
            if (level.starts.back() > rank + 1)
                search(level, rank, rank + 1, visit);
    }

private:
    struct Entry {
        double column = 0;
        Disc disc;
        std::uint32_t number = 0;
    };
    struct Level {
        double radius = 0;                 ///< its largest
        Bounds centres;                    ///< of its discs
        std::vector<double> columns;       ///< those that hold a disc
        std::vector<std::uint32_t> starts; ///< each column's first entry, and the last one's end

        [[nodiscard]] double columnOf(double x) const { return std::floor(x / (2 * radius)); }
    };

    static bool before(const Entry& a, const Entry& b);
    void addLevel(std::uint32_t begin, std::uint32_t end);

    template <class Visit>
    void search(const Level& level, std::uint32_t rank, std::uint32_t fromRank,
                const Visit& visit) const {
        const Disc& disc = entries_[rank].disc;
        const double range = disc.radius + level.radius;
        Bounds area;
        area.cover(disc.centre, range);
        forEachImage(period_, level.centres, area, [&](Image image) {
            const Vec2 centre = disc.centre - shiftOf(image, period_);
            const double lastColumn = level.columnOf(centre.x + range);
            for (std::size_t column = countBelow(level.columns, level.columnOf(centre.x - range));
                 column < level.columns.size() && level.columns[column] <= lastColumn; ++column) {
                const std::uint32_t end = level.starts[column + 1];
                std::size_t other = std::max(level.starts[column], fromRank);
                if (other >= end)
                    continue;
                if (heights_[other] < centre.y - range)
                    other += countBelow({&heights_[other], end - other}, centre.y - range);
                for (; other < end && heights_[other] <= centre.y + range; ++other) {
                    const Entry& entry = entries_[other];
                    const Vec2 offset = entry.disc.centre - centre;
                    const double reach = disc.radius + entry.disc.radius;
                    if (dot(offset, offset) <= reach * reach && other != rank)
                        visit(entry.number, image);
                }
            }
        });
    }

    /// std::lower_bound, without its unpredictable branches. `sorted` is not empty.
    static std::size_t countBelow(std::span<const double> sorted, double limit) {
        std::size_t first = 0;
        for (std::size_t count = sorted.size(); count > 1; count -= count / 2)
            first += sorted[first + count / 2 - 1] < limit ? count / 2 : 0;
        return first + (sorted[first] < limit ? 1 : 0);
    }

    Vec2 period_;
    std::vector<Entry> entries_;       ///< by level, column and height
    std::vector<double> heights_;      ///< of the entries
    std::vector<std::uint32_t> ranks_; ///< where each disc is among the entries
    std::vector<Level> levels_;        ///< the largest discs first
};

} // namespace carom::balls::step
