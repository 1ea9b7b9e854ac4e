#pragma once

#include "core/measure/findings.h"
#include "core/measure/observer.h"

#include <array>

namespace carom::measure {

/// The part of the box that has moving balls in it: all of it, unless pistons shut some off.
struct Room {
    double area = 0;                  ///< m²
    std::array<double, 4> sides = {}; ///< m of each of the box's that bound it, as in Box::sides

    static Room of(const balls::World& world);
    /// Free of cost unless it may change.
    static Room of(const Sight& now);
    /// There are pistons, or edits that may add some.
    static bool mayChange(const Script& script);
};

/// The pressure on that side of the box.
Quantity sidePressure(std::size_t side);

/// Sums ∫ pressure dt on each side of a walled box, whose length pistons may change.
class SideGauges {
public:
    /// Returns the sums since the first call; unknown for a side that no ball can reach.
    std::array<double, 4> add(const balls::Ledger& ledger, const Room& room);

private:
    std::optional<Room> room_;
    std::array<double, 4> impulses_ = {};
    std::array<double, 4> sums_ = {};
};

} // namespace carom::measure
