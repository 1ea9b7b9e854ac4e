#pragma once

#include "core/balls/event/grid_axis.h"
#include "core/balls/geometry/surfaces.h"
#include "core/balls/memory.h"

#include <array>
#include <bit>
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
    /// The least, in m, that a cell reaches past its lines. Without this, a ball whose flight peaks
    /// on a line could change cells for ever.
    [[nodiscard]] double overshoot() const { return overshoot_; }
    [[nodiscard]] double residentRadius() const { return residentRadius_; }
    [[nodiscard]] bool isWide(double radius) const { return radius > residentRadius_; }
    [[nodiscard]] Cell cellOf(Vec2 point) const {
        return {columns_.cellOf(point.x), rows_.cellOf(point.y)};
    }
    [[nodiscard]] bool holds(Cell cell) const {
        return cell.column >= 0 && cell.column < columns_.cells() && cell.row >= 0 &&
               cell.row < rows_.cells();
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
        return copyAll(out, residents_[index]);
    }
    /// Of a resident's cell and the eight around it. As a rule it is left out itself.
    Slot* copyAround(Slot slot, Cell cell, Slot* out) const {
        const Residents* middle = &residents_[indexOf(cell)];
        const Residents* below = middle - stride_;
        const Residents* above = middle + stride_;
        const std::size_t own = middle->placeOf(slot);
        Slot* end = copyAll(out, middle[0], middle[-1], middle[1], below[-1], below[0], below[1],
                            above[-1], above[0], above[1]);
        if (out[own] == slot)
            out[own] = *--end;
        return end;
    }
    /// Of three cells in a line.
    Slot* copyLine(Cell first, Cell last, Slot* out) const {
        const std::size_t from = indexOf(first);
        const std::size_t to = indexOf(last);
        return copyAll(out, residents_[from], residents_[(from + to) / 2], residents_[to]);
    }

    void fetchCellsAround(Cell cell) const {
        const Residents* middle = &residents_[indexOf(cell)];
        for (const Residents* row : {middle - stride_, middle, middle + stride_}) {
            prefetch(row - 1);
            prefetch(row + 1);
        }
    }
    /// Asks for the first two residents of a cell, whether or not it has that many.
    void fetchResidents(std::size_t index, const Body* bodies) const {
        prefetch(bodies + residents_[index].slots[0]);
        prefetch(bodies + residents_[index].slots[1]);
    }
    void fetchResidentsAround(Cell cell, const Body* bodies) const {
        const std::size_t middle = indexOf(cell);
        for (const std::size_t row : {middle - stride_, middle, middle + stride_})
            for (const std::size_t index : {row - 1, row, row + 1})
                fetchResidents(index, bodies);
    }
    /// Of the three cells that a ball finds before it once it has stepped from one to the next.
    void fetchResidentsAhead(Cell from, Cell to, const Body* bodies) const {
        const std::size_t middle = 2 * indexOf(to) - indexOf(from);
        const std::size_t aside = 1 + (stride_ - 1) * std::size_t{from.row == to.row};
        for (const std::size_t index : {middle - aside, middle, middle + aside})
            fetchResidents(index, bodies);
    }

    [[nodiscard]] bool hasGuests(Cell cell) const {
        return !firstGuest_.empty() && firstGuest_[indexOf(cell)] != noLink;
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

        /// The last place, unless it is in one before.
        [[nodiscard]] std::size_t placeOf(Slot slot) const {
            return std::size_t{slots[0] != slot} << std::size_t{slots[1] != slot};
        }
    };
    struct GuestLink {
        Guest guest;
        std::uint32_t next = noLink;
    };

    /// Reads all the counts first. A read after a write to a place not yet known would wait for it.
    template <class... Cells>
    Slot* copyAll(Slot* out, const Cells&... cells) const {
        static_assert(std::has_single_bit(direct + 1));
        const std::array<std::size_t, sizeof...(cells)> counts{cells.count...};
        if ((cells.count | ...) > direct) [[unlikely]] {
            ((out = copyWithChain(cells, out)), ...);
            return out;
        }
        std::size_t done = 0;
        ((std::memcpy(out, &cells, sizeof cells), out += counts[done++]), ...);
        return out;
    }
    Slot* copyWithChain(const Residents& here, Slot* out) const;
    void chooseCells(std::span<const Body> bodies, const Surfaces& surfaces);
    void addObstacle(const Outline& obstacle, const Guest& guest);
    void addGuest(std::size_t index, const Guest& guest);
    void removeGuest(std::size_t index, const Guest& guest);

    GridAxis columns_;
    GridAxis rows_;
    std::size_t stride_ = 0;
    double residentRadius_ = 0;
    double overshoot_ = 0;
    BigVector<Residents> residents_;
    std::vector<Slot> chain_;
    std::vector<std::uint32_t> firstGuest_; ///< empty until there is a guest
    std::vector<GuestLink> guests_;
    std::uint32_t freeGuest_ = noLink;
};

} // namespace carom::balls::event
