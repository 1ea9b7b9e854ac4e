#include "core/balls/step/forecast.h"

#include "core/balls/step/parallel.h"

namespace carom::balls::step {
namespace {

// In the units of Slice::work.
constexpr std::int64_t forecastWork = 8;
constexpr std::int64_t neighbourWork = 2;

} // namespace

void Forecast::start(System& system, double end) {
    queue_.reset(system.bodies.size());
    expected_.resize(system.bodies.size());
    for (const Slot slot : std::exchange(system.changed, {}))
        system.bodies[slot].changed = false;
    // It is enough for one body of a pair to foresee their touch.
    forEachBody(Strips(system.bodies.size()),
                [&](Slot slot) { predict(system, slot, system.neighbours.owned(slot), 0, end); });
    system.work += forecastWork * std::ssize(system.bodies);
}

void Forecast::update(System& system, double time, double end) {
    for (const Slot slot : system.changed) {
        system.bodies[slot].changed = false;
        renew(system, slot, time, end);
    }
    system.changed.clear();
}

void Forecast::renew(System& system, Slot slot, double time, double end) {
    predict(system, slot, system.neighbours.entries(slot), time, end);
    system.work += forecastWork + neighbourWork * std::ssize(system.neighbours.entries(slot));
}

void Forecast::predict(System& system, Slot slot, std::span<const Contact> entries, double time,
                       double end) {
    const Body& body = system.bodies[slot];
    const Flight own = body.at(time);
    const double horizon = end - time;
    EventQueue::Entry first{body.until < end ? body.until : never,
                            EventQueue::orderOf(Kind::LegEnd, body.rank, 0), slot};
    first = std::min(first, {time + system.neighbours.timeInside(slot, own, body.acceleration,
                                                                 body.radius, horizon),
                             EventQueue::orderOf(Kind::Exit, body.rank, 0), slot});
    const auto offer = [&](double seconds, std::uint64_t order, Expected expected) {
        if (const EventQueue::Entry touch{time + seconds, order, slot}; touch < first) {
            first = touch;
            expected_[slot] = expected;
        }
    };

    for (const Contact& entry : entries) {
        if (entry.held)
            continue;
        if (!entry.isPair()) {
            offer(system.surfaces->timeOfTouch(entry.surface(), own, body.acceleration, body.radius,
                                               horizon),
                  EventQueue::orderOf(Kind::Surface, body.rank, entry.surface().index),
                  {entry.other, entry.lap});
            continue;
        }
        const Body& other = system.bodies[entry.other];
        Flight target = other.at(time);
        if (entry.lap != Lap{})
            target.position += system.surfaces->shift(entry.lap);
        const Flight relative{own.position, own.velocity - target.velocity};
        const Vec2 acceleration = body.acceleration - other.acceleration;
        const double reach = body.radius + other.radius;
        if (staysClear(relative, acceleration, reach, target.position, horizon) ||
            (entry.other < slot && system.neighbours.resolve(slot, entry).contact->held))
            continue;
        offer(acceleration == Vec2{}
                  ? timeToBall(own, target, reach)
                  : timeToDisc(relative, acceleration, reach, target.position, horizon),
              EventQueue::orderOf(Kind::Pair, std::min(body.rank, other.rank),
                                  std::max(body.rank, other.rank)),
              {entry.other, entry.lap, other.turns});
    }
    if (first.time > end)
        first.time = never;
    queue_.set(first);
}

Forecast::Event Forecast::next(const System& system) {
    const EventQueue::Entry top = queue_.top();
    if (top.time == never)
        return {};
    const auto kind = static_cast<Kind>(top.order >> (2 * EventQueue::orderBits));
    const auto [other, lap, turns] = expected_[top.slot];
    return {top.time,
            kind,
            top.slot,
            {other, lap},
            kind == Kind::Pair && system.bodies[other].turns != turns};
}

} // namespace carom::balls::step
