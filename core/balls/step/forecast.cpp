#include "core/balls/step/forecast.h"

#include "core/balls/step/parallel.h"

namespace carom::balls::step {
namespace {

// In the units of Slice::work.
constexpr std::int64_t forecastWork = 8;
constexpr std::int64_t neighbourWork = 2;

/// Seconds until a coupling's ends meet, or a string is taut.
double timeOfCoupling(const System& system, Slot slot, const Contact& entry, double time,
                      double horizon) {
    const Slot owner = std::min(slot, entry.other);
    const Contact contact = owner == slot ? entry : entry.twin(slot);
    const Body& body = system.bodies[owner];
    const Coupling& coupling = system.couplingOf(contact);
    const Flight own = body.at(time);
    const Flight other =
        contact.isPair() ? system.bodies[contact.other].at(time) : coupling.groundAt(time);
    const Vec2 acceleration = body.acceleration - system.otherAcceleration(contact);
    if (coupling.kind != Coupling::Kind::Face)
        return timesToCircle({own.position, own.velocity - other.velocity}, acceleration,
                             other.position + system.surfaces->shift(contact.lap), coupling.length,
                             -1, horizon)
            .front();
    const Vec2 normal = coupling.normal;
    return meetingOf(
               {0, dot(other.position, normal), dot(other.velocity, normal)},
               {0, dot(own.position, normal), dot(own.velocity, normal), dot(acceleration, normal)},
               body.piston ? 0 : system.pistons.clearanceOf(body.radius), 0)
        .time;
}

/// A quick test, at the start of the legs: whether the contact has no event in that time.
bool isQuiet(const System& system, const Body& body, const Contact& contact, double seconds) {
    if (contact.held || !contact.isPlain())
        return contact.held;
    constexpr double roundingAllowance = 1.0001;
    const Body& other = system.bodies[contact.other];
    const Vec2 offset = body.start.position - other.start.position;
    const double reach = body.radius + other.radius +
                         (taxicab(body.start.velocity - other.start.velocity) +
                          taxicab(body.acceleration - other.acceleration) * seconds / 2) *
                             seconds;
    return dot(offset, offset) > roundingAllowance * reach * reach;
}

} // namespace

void Forecast::start(System& system, double end, std::span<const Flag> clear) {
    queue_.reset(system.bodies.size());
    expected_.resize(system.bodies.size());
    for (const Slot slot : std::exchange(system.changed, {}))
        system.bodies[slot].changed = false;
    // It is enough for one body of a pair to foresee their touch.
    const Neighbours& neighbours = system.neighbours;
    const auto look = [&](Slot slot, std::span<const Contact> entries) {
        const Body& body = system.bodies[slot];
        while (!entries.empty() && isQuiet(system, body, entries.front(), end))
            entries = entries.subspan(1);
        if (!entries.empty() || body.until < end || body.piston ||
            neighbours.timeInside(slot, body.start, body.acceleration, body.radius, end) <= end)
            predict(system, slot, entries, 0, end);
    };
    const Strips strips(system.bodies.size());
    inParallel(strips.count(), [&](std::uint32_t strip) {
        const auto lookAround = [&](Slot slot) {
            neighbours.fetchAfter(slot);
            look(slot, neighbours.owned(slot));
        };
        if (clear.empty()) {
            for (Slot slot = strips.begin(strip); slot < strips.end(strip); ++slot)
                lookAround(slot);
            return;
        }
        forEachUnset(clear, strips.begin(strip), strips.end(strip), lookAround);
        forEachUnset(system.calm, strips.begin(strip), strips.end(strip), [&](Slot slot) {
            if (clear[slot] && !neighbours.isWellInside(slot, system.bodies[slot], end))
                look(slot, {});
        });
    });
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
    if (!body.piston)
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
        if (entry.held || entry.rigid)
            continue;
        if (entry.coupling != 0) {
            const double seconds = timeOfCoupling(system, slot, entry, time, horizon);
            if (seconds > horizon || system.neighbours.resolve(slot, entry).contact->held)
                continue;
            const Body& other = system.bodies[entry.isPair() ? entry.other : slot];
            offer(seconds,
                  EventQueue::orderOf(
                      entry.isPair() ? Kind::Pair : Kind::Surface, std::min(body.rank, other.rank),
                      entry.isPair() ? std::max(body.rank, other.rank) : entry.surface().index),
                  {entry.other, entry.lap, entry.coupling, other.turns});
            continue;
        }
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
              {entry.other, entry.lap, 0, other.turns});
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
    const auto [other, lap, coupling, turns] = expected_[top.slot];
    Event event{top.time,
                kind,
                top.slot,
                {other, lap},
                kind == Kind::Pair && system.bodies[other].turns != turns};
    event.entry.coupling = coupling & 0x3FFFU;
    return event;
}

} // namespace carom::balls::step
