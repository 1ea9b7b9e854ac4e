#include "core/balls/step/neighbours.h"

#include <cassert>

namespace carom::balls::step {
namespace {

/// With more neighbours than this, a smaller bubble that is left sooner is cheaper.
constexpr std::size_t crowd = 32;
/// A new bubble lies ahead of its body, by this share of the room.
constexpr double lead = 0.5;
/// The share of the room that is set aside for a path's bending.
constexpr double bendShare = 0.125;

} // namespace

Vec2 Neighbours::enclose(Slot slot, const Flight& flight, double radius, double room,
                         double leastRoom, const Surfaces& surfaces) {
    const Vec2 box = surfaces.boxSize();
    if (surfaces.wraps()) // so that only the next images can be near
        room = std::min(room, std::min(box.x, box.y) / 2 - radius);
    else if (surfaces.sides() > 0)
        room = std::min(room, 2 * taxicab(box));
    // It grows by degrees: a crowd that kept it small is likely to be there still.
    room = std::min(room, slot < lists_.size() ? 2 * roomOf(slot, radius) : 8 * leastRoom);

    const double speed = length(flight.velocity);
    const Vec2 heading = speed > 0 ? flight.velocity / speed : Vec2{};
    Vec2 centre, moved;
    for (;; room /= 2) {
        centre = flight.position + heading * (lead * room);
        moved = surfaces.wrapping(centre);
        centre += moved;
        if (findBodies(slot, centre, radius + room,
                       room > 2 * leastRoom ? crowd : std::numeric_limits<std::size_t>::max()))
            break;
    }
    surfaces.forEachNear(centre, radius + room, [&](Surface surface) {
        found_.push_back({Contact::firstSurface + surface.index, surface.lap});
    });
    std::ranges::sort(found_, {}, &Contact::key);

    if (slot == lists_.size()) {
        bubbles_.add(centre, radius + room);
        lists_.emplace_back().entries.reserve(found_.size() + 4);
    } else {
        bubbles_.move(slot, centre, radius + room);
    }
    if (const Lap laps = Lap::towards(moved); laps != Lap{}) {
        for (Contact& entry : lists_[slot].entries)
            entry.lap = entry.lap + laps;
        for (const Contact& entry : entries(slot))
            if (entry.isPair() &&
                (&entry == entries(slot).data() || (&entry)[-1].other != entry.other))
                for (Contact& twin : lists_[entry.other].entries)
                    twin.lap = twin.other == slot ? twin.lap - laps : twin.lap;
    }
    replaceEntries(slot);
    return moved;
}

bool Neighbours::findBodies(Slot slot, Vec2 centre, double radius, std::size_t most) {
    found_.clear();
    return !bubbles_.anyNear(centre, radius, [&](std::size_t other, Vec2 shift) {
        if (other != slot)
            found_.push_back({static_cast<Slot>(other), Lap::towards(-shift)});
        return found_.size() > most;
    });
}

// Both lists are sorted, so one pass finds the entries that go, stay and come.
void Neighbours::replaceEntries(Slot slot) {
    List& list = lists_[slot];
    auto old = list.entries.begin();
    const auto dropOld = [&] {
        if (old->isPair()) {
            List& theirs = lists_[old->other];
            const auto twin = place(old->other, {slot, Lap{} - old->lap});
            assert(twin != theirs.entries.end() && twin->other == slot);
            theirs.entries.erase(twin);
            theirs.firstOwned -= slot < old->other ? 1 : 0;
        }
        ++old;
    };
    list.firstOwned = 0;
    for (Contact& entry : found_) {
        while (old != list.entries.end() && old->key() < entry.key())
            dropOld();
        if (old != list.entries.end() && old->key() == entry.key()) {
            entry = *old++;
        } else if (entry.isPair()) {
            const Contact twin{slot, Lap{} - entry.lap};
            lists_[entry.other].entries.insert(place(entry.other, twin.key()), twin);
            lists_[entry.other].firstOwned += slot < entry.other ? 1 : 0;
        }
        list.firstOwned += entry.other < slot ? 1 : 0;
    }
    while (old != list.entries.end())
        dropOld();
    list.entries = found_;
}

double Neighbours::timeInside(Slot slot, const Flight& flight, Vec2 acceleration, double radius,
                              double horizon) const {
    const double room = roomOf(slot, radius);
    const Vec2 offset = flight.position - centreOf(slot);
    const Vec2 velocity = flight.velocity;
    const double bend = taxicab(acceleration) * horizon * horizon / 2;
    const double straight = room - std::min(bend, bendShare * room);
    const Vec2 end = offset + velocity * horizon;
    const double spare = straight * straight - dot(offset, offset);
    const double bent =
        bend > bendShare * room ? horizon * std::sqrt(bendShare * room / bend) : never;
    if (spare <= 0)
        return 0;
    if (dot(end, end) <= straight * straight)
        return bent;
    return std::min(bent,
                    timeToClose(spare, -2 * dot(offset, velocity), -2 * dot(velocity, velocity)));
}

std::size_t Neighbours::bytes() const {
    std::size_t total = bubbles_.bytes() + bytesOf(lists_);
    for (const List& list : lists_)
        total += bytesOf(list.entries);
    return total;
}

} // namespace carom::balls::step
