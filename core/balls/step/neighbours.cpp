#include "core/balls/step/neighbours.h"

#include <cassert>

namespace carom::balls::step {
namespace {

/// With more neighbours than this, a smaller bubble that is left sooner is cheaper.
constexpr std::size_t crowd = 32;
/// Room in a packed list for neighbours to come.
constexpr std::uint32_t spareEntries = 1;
/// A new bubble lies ahead of its body, by this share of the room.
constexpr double lead = 0.8;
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
    room = std::min(room, slot < enclosed_ ? 2 * roomOf(slot, radius) : 8 * leastRoom);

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
    if (slot == enclosed_) {
        bubbles_.add(centre, radius + room);
        ++enclosed_;
    } else {
        bubbles_.move(slot, centre, radius + room);
    }
    if (const Lap laps = Lap::towards(moved); laps != Lap{}) {
        mark(slot, false);
        for (Contact& entry : listOf(slot))
            entry.lap = entry.lap + laps;
        for (const Contact& entry : entries(slot)) {
            if (!entry.isPair() ||
                (&entry != entries(slot).data() && (&entry)[-1].other == entry.other))
                continue;
            mark(entry.other, false);
            for (Contact& twin : listOf(entry.other))
                twin.lap = twin.other == slot ? twin.lap - laps : twin.lap;
        }
    }
    std::ranges::copy_if(entries(slot), std::back_inserter(found_),
                         [](const Contact& entry) { return entry.coupling != 0; });
    std::ranges::sort(found_, {}, [](const Contact& entry) { return entry.key(); });
    replaceEntries(slot);
    return moved;
}

void Neighbours::pin(Slot owner, const Contact& contact) {
    mark(owner, false);
    insert(owner, contact);
    if (contact.isPair())
        insert(contact.other, contact.twin(owner));
}

void Neighbours::insert(Slot slot, const Contact& entry) {
    resize(slot, lists_[slot].size + 1);
    const std::span<Contact> list = listOf(slot);
    auto at = list.end() - 1;
    for (; at != list.begin() && entry.key() < at[-1].key(); --at)
        *at = at[-1];
    *at = entry;
    lists_[slot].unowned += entry.other < slot ? 1 : 0;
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
    std::uint32_t old = 0;
    const auto dropOld = [&] {
        const Contact& entry = entries(slot)[old++];
        mark(std::min(slot, entry.other), false);
        if (!entry.isPair())
            return;
        Contact* twin = place(entry.other, entry.twin(slot));
        assert(twin->other == slot);
        const std::span<Contact> theirs = listOf(entry.other);
        std::move(twin + 1, std::to_address(theirs.end()), twin);
        lists_[entry.other].unowned -= slot < entry.other ? 1 : 0;
        resize(entry.other, theirs.size() - 1);
    };
    const std::uint32_t size = lists_[slot].size;
    lists_[slot].unowned = 0;
    for (Contact& entry : found_) {
        while (old < size && entries(slot)[old].key() < entry.key())
            dropOld();
        if (old < size && entries(slot)[old].key() == entry.key()) {
            entry = entries(slot)[old++];
        } else {
            mark(std::min(slot, entry.other), false);
            if (entry.isPair())
                insert(entry.other, entry.twin(slot));
        }
        lists_[slot].unowned += entry.other < slot ? 1 : 0;
    }
    while (old < size)
        dropOld();
    resize(slot, found_.size());
    std::ranges::copy(found_, listOf(slot).begin());
}

void Neighbours::resize(Slot slot, std::size_t size) {
    List& list = lists_[slot];
    if (size > list.capacity) {
        list.capacity = static_cast<std::uint32_t>(size + size / 2 + spareEntries);
        const std::size_t first = pool_.size();
        pool_.resize(first + list.capacity);
        std::ranges::copy(listOf(slot), pool_.data() + first);
        list.first = first;
    }
    used_ = used_ - list.size + size;
    list.size = static_cast<std::uint32_t>(size);
}

void Neighbours::compact() {
    const std::size_t packed = used_ + spareEntries * lists_.size();
    if (pool_.size() <= packed + packed / 4)
        return;
    std::vector<Contact> pool;
    pool.reserve(packed + packed / 4);
    for (Slot slot = 0; slot < lists_.size(); ++slot) {
        const std::span<const Contact> list = entries(slot);
        lists_[slot].first = pool.size();
        lists_[slot].capacity = lists_[slot].size + spareEntries;
        pool.insert(pool.end(), list.begin(), list.end());
        pool.resize(pool.size() + spareEntries);
    }
    pool_ = std::move(pool);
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
    return bubbles_.bytes() + bytesOf(lists_, marks_, pool_);
}

} // namespace carom::balls::step
