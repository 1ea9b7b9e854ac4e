#pragma once

#include "core/balls/setup.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

namespace carom::balls {

/// Finds the discs near a place, whatever their sizes and however far they are spread: one hashed
/// grid for each power of two of diameter. Discs are numbered from 0 as they are added.
class DiscIndex {
public:
    /// Where the box wraps, centres lie inside it.
    explicit DiscIndex(const Box& box);

    void add(Vec2 centre, double radius);
    void move(std::size_t disc, Vec2 centre, double radius);
    [[nodiscard]] Vec2 centreOf(std::size_t disc) const { return entries_[disc].centre; }
    [[nodiscard]] double radiusOf(std::size_t disc) const { return entries_[disc].radius; }
    [[nodiscard]] std::size_t bytes() const;

    /// Calls `visit(disc, shift)` for every disc that touches the given one, or nearly, when that
    /// is moved by `shift`, which is zero except across a wrapped edge. Stops, and returns true, as
    /// soon as a call does.
    template <class Visit>
    bool anyNear(Vec2 centre, double radius, Visit visit) const {
        for (const Level& level : levels_) {
            const double reach = radius + level.largestRadius;
            const Span across = images(centre.x, reach, period_.x);
            const Span up = images(centre.y, reach, period_.y);
            for (std::int64_t y = up.first; y <= up.last; ++y)
                for (std::int64_t x = across.first; x <= across.last; ++x) {
                    const Vec2 shift{static_cast<double>(x) * period_.x,
                                     static_cast<double>(y) * period_.y};
                    const auto visitIfTouching = [&](std::size_t disc) {
                        constexpr double roundingAllowance = 1.0001;
                        const Vec2 apart = entries_[disc].centre - (centre + shift);
                        const double within = roundingAllowance * (radius + entries_[disc].radius);
                        return dot(apart, apart) <= within * within && visit(disc, shift);
                    };
                    if (anyWithin(level, centre + shift, reach, visitIfTouching))
                        return true;
                }
        }
        return false;
    }

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    struct Span {
        std::int64_t first, last;
    };
    struct Level {
        int exponent = 0;
        double cellsPerMetre = 1;
        double largestRadius = 0;
        std::vector<std::uint32_t> discs = {};
    };
    struct Entry {
        Vec2 centre;
        double radius = 0;
        std::uint64_t cell = 0;
        std::uint32_t next = none; ///< in the same bucket
        std::uint32_t level = 0;
        std::uint32_t place = 0; ///< among its level's discs
    };

    static Span images(double centre, double reach, double period) {
        return {period > 0 && centre + reach > period ? -1 : 0,
                period > 0 && centre - reach < 0 ? 1 : 0};
    }
    static std::int64_t cellAt(const Level& level, double coordinate) {
        constexpr double farthest = 1e18; // fits 64 bits; all beyond shares the outermost cell
        const double cells = std::clamp(coordinate * level.cellsPerMetre, -farthest, farthest);
        const auto truncated = static_cast<std::int64_t>(cells);
        return truncated - (cells < static_cast<double>(truncated) ? 1 : 0);
    }
    /// Neighbours in a row get neighbouring buckets, which is kind to the cache.
    static std::uint64_t cellKey(const Level& level, std::int64_t x, std::int64_t y) {
        return static_cast<std::uint64_t>(x) + static_cast<std::uint64_t>(y) * 0x9E3779B97F4A7C15U +
               static_cast<std::uint64_t>(level.exponent) * 0xC2B2AE3D27D4EB4FU;
    }
    static std::uint64_t cellKey(const Level& level, Vec2 point) {
        return cellKey(level, cellAt(level, point.x), cellAt(level, point.y));
    }

    template <class Visit>
    bool anyWithin(const Level& level, Vec2 centre, double reach, Visit visit) const {
        const double cellsAcross = 2 * reach * level.cellsPerMetre + 1;
        if (cellsAcross * cellsAcross >= static_cast<double>(level.discs.size()))
            return std::ranges::any_of(level.discs, visit);
        const Span across{cellAt(level, centre.x - reach), cellAt(level, centre.x + reach)};
        const Span up{cellAt(level, centre.y - reach), cellAt(level, centre.y + reach)};
        for (std::int64_t y = up.first; y <= up.last; ++y)
            for (std::int64_t x = across.first; x <= across.last; ++x) {
                const std::uint64_t cell = cellKey(level, x, y);
                for (std::uint32_t disc = buckets_[bucketOf(cell)]; disc != none;
                     disc = entries_[disc].next)
                    if (entries_[disc].cell == cell && visit(disc))
                        return true;
            }
        return false;
    }

    [[nodiscard]] std::size_t bucketOf(std::uint64_t cell) const {
        return static_cast<std::size_t>(cell) & (buckets_.size() - 1);
    }
    void enterLevel(std::size_t disc);
    void link(std::size_t disc);

    Vec2 period_; ///< zero unless the box wraps
    std::vector<Level> levels_;
    std::vector<Entry> entries_;
    std::vector<std::uint32_t> buckets_; ///< a power of two of them
};

} // namespace carom::balls
