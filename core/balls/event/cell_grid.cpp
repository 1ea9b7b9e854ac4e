#include "core/balls/event/cell_grid.h"

#include "core/balls/geometry/contact_time.h"

#include <algorithm>
#include <numbers>

namespace carom::balls::event {
namespace {

/// Fuller cells mean more pairs to try; emptier ones, more crossings.
constexpr double bodiesPerCell = 0.85;
/// A ball more than this many times the median radius does not set the size of the cells.
constexpr double wideRatio = 3;
constexpr double overshootInRadii = 1e-6;

/// Sorted values of evenly chosen bodies and obstacles.
struct Census {
    std::vector<double> x;
    std::vector<double> y;
    std::vector<double> radii; ///< of moving balls
};

Census takeCensus(std::span<const Body> bodies, const Surfaces& surfaces) {
    constexpr double samplesPerLine = 64;
    const std::size_t all = bodies.size() + surfaces.count() - surfaces.sides();
    const auto size = static_cast<double>(all);
    const auto wanted = std::min(all, static_cast<std::size_t>(samplesPerLine * std::sqrt(size)));
    Census census;
    for (std::size_t sample = 0; sample < wanted; ++sample) {
        // Steps of the golden ratio cannot fall in with the rows of a lattice.
        const double turn = static_cast<double>(sample) * std::numbers::phi;
        const std::size_t index =
            wanted == all ? sample : static_cast<std::size_t>((turn - std::floor(turn)) * size);
        const bool moving = index < bodies.size();
        const auto surface = static_cast<std::uint32_t>(index - bodies.size()) + surfaces.sides();
        const Vec2 point =
            moving ? bodies[index].flight.position : surfaces.outline({surface}).from;
        census.x.push_back(point.x);
        census.y.push_back(point.y);
        if (moving)
            census.radii.push_back(bodies[index].radius);
    }
    for (std::vector<double>* values : {&census.x, &census.y, &census.radii})
        std::ranges::sort(*values);
    return census;
}

/// The length that the values would span if all were spread as the middle half is.
double spreadOf(const std::vector<double>& sorted) {
    return 2 * (sorted[sorted.size() * 3 / 4] - sorted[sorted.size() / 4]);
}

} // namespace

CellGrid::CellGrid(std::span<const Body> bodies, const Surfaces& surfaces) : chain_(bodies.size()) {
    if (!bodies.empty())
        chooseCells(bodies, surfaces);
    stride_ = static_cast<std::size_t>(columns_.cells()) + 2;
    residents_.resize(stride_ * (static_cast<std::size_t>(rows_.cells()) + 2));

    const int laps = surfaces.wraps() ? 1 : 0;
    for (std::uint32_t index = surfaces.sides(); index < surfaces.count(); ++index)
        for (int y = -laps; y <= laps; ++y)
            for (int x = -laps; x <= laps; ++x)
                addObstacle(surfaces.outline({index, Lap::of(x, y)}),
                            {index, false, Lap::of(x, y)});
}

void CellGrid::chooseCells(std::span<const Body> bodies, const Surfaces& surfaces) {
    const Census census = takeCensus(bodies, surfaces);
    const double median =
        census.radii.empty() ? bodies.front().radius : census.radii[census.radii.size() / 2];
    const double cells =
        static_cast<double>(bodies.size() + surfaces.count() - surfaces.sides()) / bodiesPerCell;
    const Vec2 spread{spreadOf(census.x) + 2 * median, spreadOf(census.y) + 2 * median};
    const double pitch = std::sqrt(spread.x * (spread.y / cells));

    for (const Body& body : bodies)
        if (body.radius <= std::max(wideRatio * median, pitch / 2))
            residentRadius_ = std::max(residentRadius_, body.radius);
    const double farthest =
        std::max({-census.x.front(), census.x.back(), -census.y.front(), census.y.back()});
    overshoot_ = overshootInRadii * residentRadius_ + 16 * roundoff * farthest;

    const auto axis = [&](const std::vector<double>& samples, double extent, double period) {
        const double wanted = std::min(cells, extent / pitch);
        return GridAxis(samples, static_cast<std::size_t>(wanted),
                        2 * residentRadius_ + 4 * overshoot_, overshoot_,
                        surfaces.wraps() ? std::optional(period) : std::nullopt);
    };
    columns_ = axis(census.x, spread.x, surfaces.boxSize().x);
    rows_ = axis(census.y, spread.y, surfaces.boxSize().y);
}

void CellGrid::addObstacle(const Outline& obstacle, const Guest& guest) {
    const double reach = obstacle.radius + residentRadius_ + 4 * overshoot_;
    const auto [bottom, top] = std::minmax(obstacle.from.y, obstacle.to.y);
    const Vec2 along = obstacle.to - obstacle.from;
    const auto xAt = [&](double y, double ifLevel) {
        return along.y == 0 ? ifLevel
                            : obstacle.from.x +
                                  along.x * std::clamp((y - obstacle.from.y) / along.y, 0.0, 1.0);
    };
    const auto forCellsOver = [reach](const GridAxis& axis, double from, double to, auto visit) {
        if (to + reach < axis.low(0) || from - reach > axis.high(axis.cells() - 1))
            return;
        const int last = axis.lastCellOf(to + reach);
        for (int cell = axis.firstCellOf(from - reach); cell <= last; ++cell)
            visit(cell);
    };
    forCellsOver(rows_, bottom, top, [&](int row) {
        const double one = xAt(rows_.low(row) - reach, obstacle.from.x);
        const double other = xAt(rows_.high(row) + reach, obstacle.to.x);
        forCellsOver(columns_, std::min(one, other), std::max(one, other),
                     [&](int column) { addGuest(indexOf({column, row}), guest); });
    });
}

void CellGrid::add(Slot slot, double radius, Cell cell) {
    if (isWide(radius)) {
        forRimCells(cell, radius, [&](std::size_t index, Lap lap) {
            addGuest(index, {slot, true, Lap{} - lap});
        });
        return;
    }
    Residents& here = residents_[indexOf(cell)];
    if (here.count >= direct)
        chain_[slot] = here.slots.back();
    here.slots[std::min(here.count, direct - 1)] = slot;
    ++here.count;
}

void CellGrid::remove(Slot slot, double radius, Cell cell) {
    if (isWide(radius)) {
        forRimCells(cell, radius, [&](std::size_t index, Lap lap) {
            removeGuest(index, {slot, true, Lap{} - lap});
        });
        return;
    }
    Residents& here = residents_[indexOf(cell)];
    auto& slots = here.slots;
    --here.count;
    if (here.count < direct) {
        // The last resident takes its place. Entries past the count are 0, which is cheap to fetch.
        const Slot last = slots[here.count];
        slots[here.placeOf(slot)] = last;
        slots[here.count] = 0;
        return;
    }
    Slot* link = &slots.back();
    if (slots[0] == slot || slots[1] == slot)
        slots[slots[0] == slot ? 0 : 1] = *link;
    else
        while (*link != slot)
            link = &chain_[*link];
    *link = chain_[*link];
}

Slot* CellGrid::copyWithChain(const Residents& here, Slot* out) const {
    std::ranges::copy(here.slots, out);
    for (std::uint32_t at = direct; at < here.count; ++at)
        out[at] = chain_[out[at - 1]];
    return out + here.count;
}

void CellGrid::addGuest(std::size_t index, const Guest& guest) {
    if (firstGuest_.empty())
        firstGuest_.assign(residents_.size(), noLink);
    if (freeGuest_ == noLink) {
        freeGuest_ = static_cast<std::uint32_t>(guests_.size());
        guests_.emplace_back();
    }
    const std::uint32_t link = freeGuest_;
    freeGuest_ = guests_[link].next;
    guests_[link] = {guest, firstGuest_[index]};
    firstGuest_[index] = link;
}

void CellGrid::removeGuest(std::size_t index, const Guest& guest) {
    std::uint32_t* pointer = &firstGuest_[index];
    while (guests_[*pointer].guest != guest)
        pointer = &guests_[*pointer].next;
    const std::uint32_t link = *pointer;
    *pointer = guests_[link].next;
    guests_[link].next = freeGuest_;
    freeGuest_ = link;
}

std::size_t CellGrid::bytes() const {
    return bytesOf(residents_, chain_, firstGuest_, guests_);
}

} // namespace carom::balls::event
