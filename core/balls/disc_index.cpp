#include "core/balls/disc_index.h"

#include <cmath>

namespace carom::balls {

DiscIndex::DiscIndex(const Box& box)
    : period_(box.edges == Edges::Wrap ? box.size() : Vec2{}), buckets_(16, none) {}

void DiscIndex::add(Vec2 centre, double radius) {
    entries_.push_back({centre, radius});
    enterLevel(entries_.size() - 1);
    if (entries_.size() <= buckets_.size()) {
        link(entries_.size() - 1);
        return;
    }
    buckets_.assign(4 * buckets_.size(), none);
    for (std::size_t disc = 0; disc < entries_.size(); ++disc)
        link(disc);
}

void DiscIndex::move(std::size_t disc, Vec2 centre, double radius) {
    Entry& entry = entries_[disc];
    entry.centre = centre;
    if (radius == entry.radius && cellKey(levels_[entry.level], centre) == entry.cell)
        return;
    std::uint32_t* slot = &buckets_[bucketOf(entry.cell)];
    while (*slot != disc)
        slot = &entries_[*slot].next;
    *slot = entry.next;
    std::vector<std::uint32_t>& peers = levels_[entry.level].discs;
    entries_[peers.back()].place = entry.place;
    peers[entry.place] = peers.back();
    peers.pop_back();

    entry.radius = radius;
    enterLevel(disc);
    link(disc);
}

void DiscIndex::enterLevel(std::size_t disc) {
    Entry& entry = entries_[disc];
    int exponent = 0;
    std::frexp(2 * entry.radius, &exponent); // a cell is one to two diameters across
    auto level = std::ranges::find(levels_, exponent, &Level::exponent);
    if (level == levels_.end())
        level = levels_.insert(level, {exponent, std::ldexp(1.0, -exponent)});
    level->largestRadius = std::max(level->largestRadius, entry.radius);
    entry.cell = cellKey(*level, entry.centre);
    entry.level = static_cast<std::uint32_t>(level - levels_.begin());
    entry.place = static_cast<std::uint32_t>(level->discs.size());
    level->discs.push_back(static_cast<std::uint32_t>(disc));
}

std::size_t DiscIndex::bytes() const {
    return entries_.size() * (sizeof(Entry) + sizeof(std::uint32_t)) +
           buckets_.size() * sizeof(std::uint32_t);
}

void DiscIndex::link(std::size_t disc) {
    std::uint32_t& head = buckets_[bucketOf(entries_[disc].cell)];
    entries_[disc].next = head;
    head = static_cast<std::uint32_t>(disc);
}

} // namespace carom::balls
