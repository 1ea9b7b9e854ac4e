#include "core/balls/step/column_grid.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace carom::balls::step {

ColumnGrid::ColumnGrid(std::span<const Disc> discs, Vec2 period)
    : period_(period), entries_(discs.size()), heights_(discs.size()), ranks_(discs.size()) {
    if (discs.empty())
        return;
    double smallest = discs.front().radius;
    for (std::uint32_t number = 0; number < discs.size(); ++number) {
        entries_[number] = {0, discs[number], number};
        smallest = std::min(smallest, discs[number].radius);
    }
    // Split off the smallest discs, level by level.
    auto end = entries_.end();
    for (double limit = 2 * smallest; end != entries_.begin(); limit *= 2) {
        const auto begin = std::partition(entries_.begin(), end, [&](const Entry& entry) {
            return entry.disc.radius > limit && limit > 0;
        });
        if (begin != end)
            addLevel(static_cast<std::uint32_t>(begin - entries_.begin()),
                     static_cast<std::uint32_t>(end - entries_.begin()));
        end = begin;
    }
    std::ranges::reverse(levels_);
}

bool ColumnGrid::before(const Entry& a, const Entry& b) {
    if (a.column != b.column)
        return a.column < b.column;
    return a.disc.centre.y != b.disc.centre.y ? a.disc.centre.y < b.disc.centre.y
                                              : a.number < b.number;
}

void ColumnGrid::addLevel(std::uint32_t begin, std::uint32_t end) {
    Level& level = levels_.emplace_back();
    const std::span<Entry> members(&entries_[begin], end - begin);
    for (const Entry& entry : members) {
        level.radius = std::max(level.radius, entry.disc.radius);
        level.centres.cover(entry.disc.centre, 0);
    }
    for (Entry& entry : members)
        entry.column = level.columnOf(entry.disc.centre.x);
    std::sort(members.begin(), members.end(),
              [](const Entry& a, const Entry& b) { return before(a, b); });
    for (std::uint32_t rank = begin; rank < end; ++rank) {
        const Entry& entry = entries_[rank];
        if (level.columns.empty() || level.columns.back() != entry.column) {
            level.columns.push_back(entry.column);
            level.starts.push_back(rank);
        }
        heights_[rank] = entry.disc.centre.y;
        ranks_[entry.number] = rank;
    }
    level.starts.push_back(end);
}

std::vector<std::uint32_t> ColumnGrid::renumber() {
    if (levels_.empty())
        return {};
    // The fullest level is in order already. The other discs join its columns.
    const Level& fullest = *std::ranges::max_element(
        levels_, {}, [](const Level& level) { return level.starts.back() - level.starts.front(); });
    const auto byPlace = [&](std::uint32_t a, std::uint32_t b) {
        return before(entries_[a], entries_[b]);
    };
    std::iota(ranks_.begin(), ranks_.end(), 0U);
    const auto others = std::rotate(ranks_.begin(), ranks_.begin() + fullest.starts.front(),
                                    ranks_.begin() + fullest.starts.back());
    for (auto rank = others; rank != ranks_.end(); ++rank)
        entries_[*rank].column = fullest.columnOf(entries_[*rank].disc.centre.x);
    std::sort(others, ranks_.end(), byPlace);
    std::inplace_merge(ranks_.begin(), others, ranks_.end(), byPlace);

    std::vector<std::uint32_t> oldNumbers(ranks_.size());
    for (std::uint32_t number = 0; number < ranks_.size(); ++number)
        oldNumbers[number] = std::exchange(entries_[ranks_[number]].number, number);
    return oldNumbers;
}

} // namespace carom::balls::step
