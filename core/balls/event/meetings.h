#pragma once

#include "core/balls/event/body.h"
#include "core/balls/geometry/contact_time.h"

#include <concepts>
#include <span>

namespace carom::balls::event {

/// `yes` or `no` without a branch, for choices that the processor would often guess wrong.
template <std::unsigned_integral Whole>
Whole choose(bool condition, Whole yes, Whole no) {
    return no ^ ((yes ^ no) & (0 - static_cast<Whole>(condition)));
}

/// What a ball has found out about its meetings with other balls since it last turned.
struct Meetings {
    double time = never;     ///< of the first
    double runnerUp = never; ///< none of the others is earlier
    Slot partner = 0;
    std::uint32_t partnerTurns = 0;

    /// Notes one more, which is the first from now on if `sooner`.
    void add(double when, bool sooner, Slot other, std::uint32_t turns) {
        runnerUp = std::min(runnerUp, std::max(when, time));
        time = std::min(when, time);
        partner = choose(sooner, other, partner);
        partnerTurns = choose(sooner, turns, partnerTurns);
    }
};

/// The circumstances of a search.
struct Setting {
    const Body* bodies = nullptr;
    Vec2 gravity;
    Vec2 shift; ///< of the neighbours, across a wrapped edge
};

/// When `ball` hits `other`, and no earlier than `now`. Starting from the later turn, not from now,
/// gives the same time whenever the pair is tried.
inline double timeOfMeeting(const Body& ball, const Body& other, const Setting& setting,
                            double now) {
    const double start = std::max(ball.time, other.time);
    Flight target = other.at(start, setting.gravity);
    target.position += setting.shift;
    return std::max(
        start + timeToBall(ball.at(start, setting.gravity), target, ball.radius + other.radius),
        now);
}

/// A search reads its neighbours this many at a time. The list is followed by as many copies of the
/// ball's own slot.
inline constexpr std::size_t searchLanes = 4;

/// Adds the ball's meetings with its neighbours, at exactly the times of timeOfMeeting(), which it
/// works out in vectors and with no branch. If two tie for first it adds none, and returns false.
using MeetingSearch = bool (*)(const Body& ball, std::span<const Slot> neighbours,
                               const Setting& setting, double now, Meetings& meetings);

/// The fastest on this processor. One for a ball that has `turned` at this very moment does less.
MeetingSearch meetingSearch(bool falling, bool turned);

} // namespace carom::balls::event
