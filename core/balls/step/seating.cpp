#include "core/balls/step/seating.h"

#include <algorithm>
#include <limits>

namespace carom::balls::step {
namespace {

Batch idleBatch(std::size_t ground) {
    Batch batch{};
    batch.a.fill(static_cast<std::uint32_t>((ground + 1) * Motion::floats));
    batch.b.fill(static_cast<std::uint32_t>(ground * Motion::floats));
    return batch;
}

ResistanceBatch idleResistance() {
    ResistanceBatch batch{};
    batch.a.fill(1);
    return batch;
}

} // namespace

void Seating::clear(Slot first, std::uint32_t owners, std::uint32_t reach, Slot ground,
                    Roughness roughness) {
    const auto empty = [&](auto rows, const auto& idle) {
        for (const auto [begin, end] : ranges_)
            if (!rows.empty())
                std::ranges::fill(rows.subspan(begin, end - begin), idle);
    };
    empty(batches().batches, idleBatch(ground));
    empty(batches().sliding, idleResistance());
    empty(batches().rolling, idleResistance());

    first_ = first;
    owners_ = owners;
    reach_ = reach;
    ground_ = ground;
    slides_ = roughness >= Roughness::Sliding;
    rolls_ = roughness >= Roughness::Rolling;
    colours_ = firstWithRoom_ = 0;
    used_.assign(reach, 0);
    after_.clear();
    next_.clear();
    ranges_.clear();
}

bool Seating::addColour() {
    if (colours_ == std::numeric_limits<Colours>::digits)
        return false;
    ++colours_;
    // An owner has one contact of a colour at most. An odd stride spreads them over the cache.
    addStretch((owners_ / batchLanes + 1) | 1U);
    return true;
}

void Seating::addStretch(std::uint32_t batches) {
    const std::uint32_t begin = ranges_.empty() ? 0 : ranges_.back().end;
    ranges_.push_back({begin, begin + batches});
    next_.push_back(begin * batchLanes);
    const std::size_t size = ranges_.back().end;
    if (batches_.size() < size)
        batches_.resize(size, idleBatch(ground_));
    if (slides_ && sliding_.size() < size)
        sliding_.resize(size, idleResistance());
    if (rolls_ && rolling_.size() < size)
        rolling_.resize(size, idleResistance());
}

Seat Seating::seatInTurn(Slot a, Slot b) {
    after_.resize(owners_);
    std::uint32_t& ofA = after_[a];
    std::uint32_t& ofB = after_[b == ground_ ? a : b];
    const auto full = [&](std::uint32_t batch) {
        return batch < next_.size() && next_[batch] == (batch + 1) * batchLanes;
    };
    while (full(firstWithRoom_))
        ++firstWithRoom_;
    std::uint32_t batch = std::max({ofA, ofB, firstWithRoom_});
    while (full(batch))
        ++batch;
    if (batch == next_.size())
        addStretch(1);
    ofA = ofB = batch + 1;
    return next_[batch]++;
}

std::size_t Seating::finish() {
    std::size_t count = 0;
    for (std::size_t index = 0; index < ranges_.size(); ++index) {
        count += next_[index] - ranges_[index].begin * batchLanes;
        ranges_[index].end = (next_[index] + batchLanes - 1) / batchLanes;
    }
    return count;
}

} // namespace carom::balls::step
