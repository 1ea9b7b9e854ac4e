#pragma once

#include "core/balls/event/grid_axis.h"
#include "core/balls/geometry/surfaces.h"
#include "core/balls/memory.h"

#include <array>
#include <cstring>
#include <span>

namespace carom::balls::event {

struct Cell {
    int column = 0;
    int row = 0;
};

/// Says which bodies are near which.
///
/// An ordinary ball is a resident of the cell that holds its centre, and cells are wide enough that
/// it can touch only residents of the nine around it. Pegs, segments and balls too wide for that
/// are guests of every cell from which a resident could touch them.
class CellGrid {
public:
    struct Guest {
        std::uint32_t index = 0; ///< a slot, or a surface
        bool moving = false;
        Lap lap; ///< the image of it that is near the cell

        bool operator==(const Guest&) const = default;
    };

    CellGrid() = default;
    /// Cells to suit these bodies, with the obstacles as guests and no balls yet.
    CellGrid(std::span<const Body> bodies, const Surfaces& surfaces);

    [[nodiscard]] const GridAxis& columns() const { return columns_; }
    [[nodiscard]] const GridAxis& rows() const { return rows_; }
    /// How far, in m, a ball goes past its cell before it moves on. Without this, one whose flight
    /// peaks on a line could change cells for ever.
    [[nodiscard]] double overshoot() const { return overshoot_; }
    [[nodiscard]] double residentRadius() const { return residentRadius_; }
    [[nodiscard]] bool isWide(double radius) const { return radius > residentRadius_; }
    [[nodiscard]] Cell cellOf(Vec2 point) const {
        return {columns_.cellOf(point.x), rows_.cellOf(point.y)};
    }
    /// Cells count row by row, and include an empty border one cell wide.
    [[nodiscard]] std::size_t indexOf(Cell cell) const {
        return static_cast<std::size_t>(cell.row + 1) * stride_ +
               static_cast<std::size_t>(cell.column + 1);
    }
    [[nodiscard]] std::size_t size() const { return residents_.size(); }

    void add(Slot slot, double radius, Cell cell);
    void remove(Slot slot, double radius, Cell cell);

    /// Room that copyResidents() needs past those it copies.
    static constexpr std::size_t copySlack = 4;
    /// Returns the end of the copies. It hardly ever branches, which is most of the engine's speed.
    Slot* copyResidents(std::size_t index, Slot* out) const {
        const Residents& here = residents_[index];
        std::memcpy(out, &here, sizeof here);
        if (here.count > direct) [[unlikely]]
            for (std::uint32_t at = direct; at < here.count; ++at)
                out[at] = chain_[out[at - 1]];
        return out + here.count;
    }

    void fetchCellsAround(Cell cell) const {
        for (int row = cell.row - 1; row <= cell.row + 1; ++row) {
            prefetch(&residents_[indexOf({cell.column - 1, row})]);
            prefetch(&residents_[indexOf({cell.column + 1, row})]);
        }
    }
    /// Asks for the first two residents of each cell, whether or not it has that many.
    void fetchResidentsAround(Cell cell, const Body* bodies) const {
        for (int row = cell.row - 1; row <= cell.row + 1; ++row) {
            for (const Residents& here :
                 std::span(&residents_[indexOf({cell.column - 1, row})], 3)) {
                prefetch(bodies + here.slots[0]);
                prefetch(bodies + here.slots[1]);
            }
        }
    }

    template <class Visit>
    void forGuests(std::size_t index, Visit visit) const {
        if (firstGuest_.empty())
            return;
        for (std::uint32_t link = firstGuest_[index]; link != noLink; link = guests_[link].next)
            visit(guests_[link].guest);
    }

    /// Calls visit(index, lap) for the cells that the rim of a wide ball in `home`, or the centre
    /// of a resident that touches it, can be in.
    template <class Visit>
    void forRimCells(Cell home, double radius, Visit visit) const {
        const double outer = radius + residentRadius_ + 4 * overshoot_;
        // The allowance takes in residents that start somewhat inside the ball.
        const double inner = std::max(0.0, radius - residentRadius_ - 4 * overshoot_);
        rows_.forCellsNear(home.row, outer, [&](GridAxis::Image row, double nearY, double farY) {
            const double reach = std::sqrt(outer * outer - nearY * nearY);
            columns_.forCellsNear(
                home.column, reach, [&](GridAxis::Image column, double, double farX) {
                    if (farX * farX + farY * farY >= inner * inner)
                        visit(indexOf({column.cell, row.cell}), Lap::of(column.lap, row.lap));
                });
        });
    }

    [[nodiscard]] std::size_t bytes() const;

private:
    static constexpr std::uint32_t direct = 3;
    static constexpr std::uint32_t noLink = std::numeric_limits<std::uint32_t>::max();

    /// Past `direct` residents, the last of `slots` starts a chain of the rest.
    struct Residents {
        std::array<Slot, direct> slots{};
        std::uint32_t count = 0;
    };
    struct GuestLink {
        Guest guest;
        std::uint32_t next = noLink;
    };

    void chooseCells(std::span<const Body> bodies, const Surfaces& surfaces);
    void addObstacle(const Outline& obstacle, const Guest& guest);
    void addGuest(std::size_t index, const Guest& guest);
    void removeGuest(std::size_t index, const Guest& guest);

    GridAxis columns_;
    GridAxis rows_;
    std::size_t stride_ = 0;
    double residentRadius_ = 0;
    double overshoot_ = 0;
    std::vector<Residents> residents_;
    std::vector<Slot> chain_;
    std::vector<std::uint32_t> firstGuest_; ///< empty until there is a guest
    std::vector<GuestLink> guests_;
    std::uint32_t freeGuest_ = noLink;
};

} // namespace carom::balls::event
