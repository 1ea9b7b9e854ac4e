#include "core/balls/step/seating_plan.h"

namespace carom::balls::step {

SeatingPlan::SeatingPlan(const Strips& strips, Roughness roughness) : strips_(strips) {
    const std::uint32_t last = strips.count();
    for (std::uint32_t strip = 0; strip < last; ++strip) {
        const Slot first = strips.begin(strip);
        groups_.push_back({Seating(first, strips.end(strip) - first, strips.end(strip + 1) - first,
                                   groundOf(strip), roughness)});
    }
    groups_.push_back({Seating(0, strips.begin(last), 0, groundOf(last), roughness)});
}

void SeatingPlan::seatLeftovers() {
    const std::uint32_t last = strips_.count();
    Seating& seating = groups_[last].seating;
    seating.clear();
    for (std::uint32_t strip = 0; strip < last; ++strip) {
        groups_[strip].seats.clear();
        for (auto [row, grip] : groups_[strip].leftovers) {
            row.b = row.b == groundOf(strip) ? groundOf(last) : row.b;
            const Seat seat = seating.seatInTurn(row.a, row.b);
            seating.put(seat, row);
            seating.put(seat, grip);
            groups_[strip].seats.push_back(seat);
        }
        groups_[strip].leftovers.clear();
    }
}

std::size_t SeatingPlan::contacts() const {
    std::size_t count = 0;
    for (const Group& group : groups_)
        count += group.seating.count();
    return count;
}

std::size_t SeatingPlan::bytes() const {
    std::size_t sum = bytesOf(groups_);
    for (const Group& group : groups_)
        sum += group.seating.bytes() + bytesOf(group.leftovers, group.seats);
    return sum;
}

} // namespace carom::balls::step
