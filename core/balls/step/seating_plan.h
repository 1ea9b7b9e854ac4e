#pragma once

#include "core/balls/step/parallel.h"
#include "core/balls/step/seating.h"

namespace carom::balls::step {

/// Where all of a pile's contacts sit. There is a group for each strip, whose contacts touch that
/// strip and the next, and keep their seats from one sub-step to the next. A last group has the few
/// that are left over, which are seated anew each time.
class SeatingPlan {
public:
    explicit SeatingPlan(const Strips& strips = Strips(), Roughness roughness = Roughness::Smooth);

    [[nodiscard]] const Strips& strips() const { return strips_; }
    [[nodiscard]] std::uint32_t groups() const { return strips_.count() + 1; }
    Seating& operator[](std::uint32_t group) { return groups_[group].seating; }
    const Seating& operator[](std::uint32_t group) const { return groups_[group].seating; }
    /// After the bodies each group has a cache line of its own, for its surfaces and its spare
    /// body.
    [[nodiscard]] Slot groundOf(std::uint32_t group) const {
        return strips_.count() * strips_.width() + 4 * (group + 1);
    }
    /// How many slots the contacts may name.
    [[nodiscard]] std::size_t slots() const { return groundOf(groups()); }

    /// What add() gives: a seat in the strip's group, or a claim to one in the last.
    struct Ticket {
        std::uint32_t number = 0;
        bool leftOver = false;
    };
    /// A contact whose `a` is in that strip, with GripRows if there is friction.
    template <std::same_as<GripRows>... Friction>
    Ticket add(std::uint32_t strip, const ConstraintRow& row, const Friction&... grip) {
        Group& group = groups_[strip];
        const Seat seat = group.seating.seatByColour(row.a, row.b);
        if (seat == Seating::none) [[unlikely]] {
            group.leftovers.push_back({row, grip...});
            return {static_cast<std::uint32_t>(group.leftovers.size() - 1), true};
        }
        group.seating.put(seat, row);
        (group.seating.put(seat, grip), ...);
        return {seat};
    }
    /// Once the leftovers are seated, and until a seat is vacated.
    std::pair<Seating&, Seat> find(std::uint32_t strip, Ticket ticket) {
        if (ticket.leftOver)
            return {groups_.back().seating, groups_[strip].seats[ticket.number]};
        return {groups_[strip].seating, ticket.number};
    }
    /// Fills the last group with those that have been left over since the last call.
    void seatLeftovers();

    [[nodiscard]] std::size_t contacts() const;
    [[nodiscard]] std::size_t bytes() const;

private:
    struct Leftover {
        ConstraintRow row;
        GripRows grip = {};
    };
    struct alignas(64) Group {
        Seating seating;
        std::vector<Leftover> leftovers = {};
        std::vector<Seat> seats = {}; ///< that those were given
    };

    Strips strips_;
    std::vector<Group> groups_;
};

} // namespace carom::balls::step
