#include "core/balls/event/meetings.h"

#include "core/balls/simd_targets.h"

#include <array>
#include <bit>
#include <cstddef>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/balls/event/meetings_simd.cpp"
#include <hwy/foreach_target.h> // must come first

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace carom::balls::event::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Only correctly rounded operations appear here: no fused multiply-add and no approximation.
using Doubles = hn::CappedTag<double, searchLanes>;
using Vector = hn::Vec<Doubles>;

#if HWY_TARGET == HWY_SCALAR || HWY_HAVE_SCALABLE || HWY_TARGET == HWY_SVE_256 ||                  \
    HWY_TARGET == HWY_SVE2_128

/// From each lane's body, the double that `field` points to and the one after it.
template <class Field>
HWY_INLINE void gather(const Body* bodies, const Slot* slots, Field field, Vector& x, Vector& y) {
    std::array<double, searchLanes> xs{}, ys{};
    for (std::size_t lane = 0; lane < hn::Lanes(Doubles()); ++lane) {
        xs[lane] = field(bodies[slots[lane]])[0];
        ys[lane] = field(bodies[slots[lane]])[1];
    }
    x = hn::LoadU(Doubles(), xs.data());
    y = hn::LoadU(Doubles(), ys.data());
}

#else

/// The pairs of doubles of every second lane, side by side.
template <class Tag, class Field>
HWY_INLINE hn::Vec<Tag> loadBlocks(Tag tag, const Body* bodies, const Slot* slots, Field field) {
    if constexpr (hn::MaxLanes(Tag()) == 2) {
        return hn::LoadU(tag, field(bodies[*slots]));
    } else {
        constexpr hn::Half<Tag> half;
        return hn::Combine(tag, loadBlocks(half, bodies, slots + 2, field),
                           loadBlocks(half, bodies, slots, field));
    }
}

template <class Field>
HWY_INLINE void gather(const Body* bodies, const Slot* slots, Field field, Vector& x, Vector& y) {
    const Vector even = loadBlocks(Doubles(), bodies, slots, field);
    const Vector odd = loadBlocks(Doubles(), bodies, slots + 1, field);
    x = hn::InterleaveLower(Doubles(), even, odd);
    y = hn::InterleaveUpper(Doubles(), even, odd);
}

#endif

HWY_INLINE Vector all(double value) {
    return hn::Set(Doubles(), value);
}

HWY_INLINE Vector taxicabOf(Vector x, Vector y) {
    return hn::Add(hn::Abs(x), hn::Abs(y));
}

HWY_INLINE Vector dotOf(Vector x, Vector y, Vector u, Vector v) {
    return hn::Add(hn::Mul(x, u), hn::Mul(y, v));
}

/// Flight::after along one axis.
template <bool Falling>
HWY_INLINE void fly(Vector& position, Vector& velocity, Vector seconds, double acceleration) {
    if constexpr (Falling) {
        const Vector gained = hn::Mul(all(acceleration), seconds);
        position =
            hn::Add(position, hn::Mul(hn::Add(velocity, hn::Mul(gained, all(0.5))), seconds));
        velocity = hn::Add(velocity, gained);
    } else {
        position = hn::Add(position, hn::Mul(velocity, seconds));
    }
}

/// timeOfMeeting() for a vector of neighbours. Positions are (x, y), and velocities (u, v).
template <bool Falling, bool Turned>
HWY_INLINE Vector timesOfMeetings(const Body& ball, const Slot* slots, const Setting& setting,
                                  double now) {
    static_assert(offsetof(Body, radius) == offsetof(Body, time) + sizeof(double));
    const Body* bodies = setting.bodies;
    Vector x, y, u, v, time, radius;
    gather(bodies, slots, [](const Body& body) { return &body.flight.position.x; }, x, y);
    gather(bodies, slots, [](const Body& body) { return &body.flight.velocity.x; }, u, v);
    gather(bodies, slots, [](const Body& body) { return &body.time; }, time, radius);
    const Vector start = Turned ? all(now) : hn::Max(time, all(ball.time));
    fly<Falling>(x, u, hn::Sub(start, time), setting.gravity.x);
    fly<Falling>(y, v, hn::Sub(start, time), setting.gravity.y);
    x = hn::Add(x, all(setting.shift.x));
    y = hn::Add(y, all(setting.shift.y));
    Vector ownX = all(ball.flight.position.x), ownY = all(ball.flight.position.y);
    Vector ownU = all(ball.flight.velocity.x), ownV = all(ball.flight.velocity.y);
    if constexpr (!Turned) {
        fly<Falling>(ownX, ownU, hn::Sub(start, all(ball.time)), setting.gravity.x);
        fly<Falling>(ownY, ownV, hn::Sub(start, all(ball.time)), setting.gravity.y);
    }

    const Vector reach = hn::Add(radius, all(ball.radius));
    const Vector speedNoises =
        hn::Mul(all(-4 * roundoff), hn::Add(taxicabOf(ownU, ownV), taxicabOf(u, v)));
    const Vector gapNoises =
        hn::Mul(all(2 * roundoff),
                hn::Add(hn::Add(taxicabOf(ownX, ownY), reach), hn::Add(taxicabOf(x, y), reach)));
    x = hn::Sub(x, ownX);
    y = hn::Sub(y, ownY);
    u = hn::Sub(u, ownU);
    v = hn::Sub(v, ownV);
    const Vector approach = dotOf(x, y, u, v);
    const Vector excess = hn::Sub(dotOf(x, y, x, y), hn::Mul(reach, reach));
    const Vector miss = hn::Sub(hn::Mul(x, v), hn::Mul(y, u));
    const Vector discriminant =
        hn::Sub(hn::Mul(hn::Mul(dotOf(u, v, u, v), reach), reach), hn::Mul(miss, miss));
    const auto closes = hn::Lt(approach, hn::Mul(speedNoises, taxicabOf(x, y)));
    const auto touches = hn::Le(excess, hn::Mul(reach, gapNoises));
    const auto hits = hn::And(closes, hn::Or(touches, hn::Gt(discriminant, all(0))));
    const Vector seconds =
        hn::IfThenZeroElse(touches, hn::Div(excess, hn::Sub(hn::Sqrt(discriminant), approach)));
    const Vector when = hn::IfThenElse(hits, hn::Add(start, seconds), all(never));
    return hn::Max(when, all(now));
}

template <bool Falling, bool Turned>
bool search(const Body& ball, std::span<const Slot> neighbours, const Setting& setting, double now,
            Meetings& meetings) {
    const Doubles tag;
    // Each lane's two earliest times, and how many neighbours were done before the first.
    Vector first = all(never);
    Vector second = all(never);
    Vector before = all(0);
    Vector sofar = all(0);
    for (std::size_t done = 0; done < neighbours.size(); done += hn::Lanes(tag)) {
        const Vector when = timesOfMeetings<Falling, Turned>(ball, &neighbours[done], setting, now);
        before = hn::IfThenElse(hn::Lt(when, first), sofar, before);
        sofar = hn::Add(sofar, all(static_cast<double>(hn::Lanes(tag))));
        second = hn::Min(second, hn::Max(first, when));
        first = hn::Min(first, when);
    }

    const Vector earliest = hn::MinOfLanes(tag, first);
    const auto wins = hn::Eq(first, earliest);
    const double time = hn::GetLane(earliest);
    const double runnerUp = hn::GetLane(hn::MinOfLanes(tag, hn::IfThenElse(wins, second, first)));
    // Lanes that meet nothing do not tie. A branch on whether any does would often be guessed
    // wrong.
    const Vector finite = hn::Min(earliest, all(std::numeric_limits<double>::max()));
    if (hn::CountTrue(tag, hn::Eq(first, finite)) > 1 || runnerUp == hn::GetLane(finite) ||
        meetings.time == hn::GetLane(finite))
        return false;
    std::array<double, searchLanes> befores{};
    hn::StoreU(before, tag, befores.data());
    const auto lane = hn::FindFirstTrue(tag, wins);
    const Slot partner =
        neighbours
            .data()[static_cast<std::ptrdiff_t>(befores[static_cast<std::size_t>(lane)]) + lane];
    meetings.add(time, time < meetings.time, partner, setting.bodies[partner].turns);
    meetings.runnerUp = std::min(meetings.runnerUp, runnerUp);
    return true;
}

MeetingSearch searchFor(bool falling, bool turned) {
    if (falling)
        return turned ? search<true, true> : search<true, false>;
    return turned ? search<false, true> : search<false, false>;
}

} // namespace
} // namespace carom::balls::event::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom::balls::event {

HWY_EXPORT(searchFor);

MeetingSearch meetingSearch(bool falling, bool turned) {
    return HWY_DYNAMIC_DISPATCH(searchFor)(falling, turned);
}

} // namespace carom::balls::event
#endif
