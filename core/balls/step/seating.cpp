#include "core/balls/step/seating.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace carom::balls::step {
namespace {

void putResistance(std::vector<ResistanceBatch>& batches, Seat seat, const ResistanceRow& row) {
    if (batches.empty())
        return;
    ResistanceBatch& batch = batches[seat / batchLanes];
    const std::size_t lane = seat % batchLanes;
    batch.impulses.start(lane, row.impulse);
    batch.coefficient[lane] = row.coefficient;
    batch.a[lane] = row.a;
    batch.b[lane] = row.b;
    batch.speed[lane] = row.speed;
}

ResistanceRow resistanceAt(const std::vector<ResistanceBatch>& batches, Seat seat) {
    if (batches.empty())
        return {};
    const ResistanceBatch& batch = batches[seat / batchLanes];
    const std::size_t lane = seat % batchLanes;
    return {batch.coefficient[lane], batch.impulses.rounded(lane), batch.a[lane], batch.b[lane],
            batch.speed[lane]};
}

} // namespace

Seating::Seating(Slot first, std::uint32_t owners, std::uint32_t reach, Slot ground,
                 Roughness roughness)
    : first_(first), owners_(owners), ground_(ground), roughness_(roughness), used_(reach) {}

void Seating::put(Seat seat, const GripRows& rows) {
    putResistance(sliding_, seat, rows.sliding);
    putResistance(rolling_, seat, rows.rolling);
}

ConstraintRow Seating::rowAt(Seat seat) const {
    const Batch& batch = batches_[seat / batchLanes];
    const std::size_t lane = seat % batchLanes;
    return {batch.a[lane] / blockWords,
            batch.b[lane] / blockWords,
            {batch.normalX[lane], batch.normalY[lane]},
            batch.target[lane],
            batch.impulses.rounded(lane),
            closings_[seat / batchLanes].speed[lane]};
}

GripRows Seating::gripAt(Seat seat) const {
    return {resistanceAt(sliding_, seat), resistanceAt(rolling_, seat)};
}

void Seating::setImpulsesAside() {
    aside_.clear();
    batches(Roughness::Smooth).forEachBatch([&](std::size_t index) {
        const Impulses impulses = std::exchange(batches_[index].impulses, {});
        Lanes<float>& sums = aside_.emplace_back();
        for (std::size_t lane = 0; lane < batchLanes; ++lane)
            sums[lane] = impulses.rounded(lane);
    });
}

void Seating::takeImpulsesBack() {
    auto sums = aside_.cbegin();
    batches(Roughness::Smooth).forEachBatch([&](std::size_t index) {
        batches_[index].impulses = {{}, {}, *sums++};
    });
    aside_.clear();
}

void Seating::makeIdle(Seat seat) {
    put(seat, ConstraintRow{ground_ + 1, ground_, {}});
    if (hasFriction())
        put(seat, GripRows{});
}

void Seating::vacate(Seat seat) {
    const std::size_t colour = colourOf(seat);
    const auto [a, b] = endsAt(seat);
    for (const Slot body : {a, b})
        if (body != ground_)
            used_[body - first_] &= static_cast<Colours>(~(1U << colour));
    const Seat last = --stretches_[colour].end;
    if (last != seat) {
        put(seat, rowAt(last));
        if (hasFriction())
            put(seat, gripAt(last));
    }
    makeIdle(last);
}

void Seating::clear() {
    for (const auto [first, end] : stretches_)
        for (Seat seat = first; seat < end; ++seat)
            makeIdle(seat);
    firstWithRoom_ = 0;
    std::ranges::fill(used_, 0);
    after_.clear();
    stretches_.clear();
}

bool Seating::addColour() {
    if (stretches_.size() == std::numeric_limits<Colours>::digits)
        return false;
    addStretch(batchesOfAColour());
    return true;
}

void Seating::addStretch(std::uint32_t batches) {
    const auto first = static_cast<Seat>(stretches_.size() * batches * batchLanes);
    stretches_.push_back({first, first});
    const std::size_t old = batches_.size();
    const std::size_t size = std::max(old, stretches_.size() * batches);
    batches_.resize(size);
    closings_.resize(size);
    sliding_.resize(roughness_ >= Roughness::Sliding ? size : 0);
    rolling_.resize(roughness_ >= Roughness::Rolling ? size : 0);
    for (std::size_t seat = old * batchLanes; seat < size * batchLanes; ++seat)
        makeIdle(static_cast<Seat>(seat));
}

Seat Seating::seatInTurn(Slot a, Slot b) {
    after_.resize(owners_);
    std::uint32_t& ofA = after_[a];
    std::uint32_t& ofB = after_[b == ground_ ? a : b];
    const auto full = [&](std::uint32_t batch) {
        return batch < stretches_.size() && stretches_[batch].end == (batch + 1) * batchLanes;
    };
    while (full(firstWithRoom_))
        ++firstWithRoom_;
    std::uint32_t batch = std::max({ofA, ofB, firstWithRoom_});
    while (full(batch))
        ++batch;
    if (batch == stretches_.size())
        addStretch(1);
    ofA = ofB = batch + 1;
    return stretches_[batch].end++;
}

std::size_t Seating::count() const {
    std::size_t count = 0;
    for (const auto [first, end] : stretches_)
        count += end - first;
    return count;
}

std::size_t Seating::bytes() const {
    return bytesOf(used_, after_, stretches_, batches_, closings_, sliding_, rolling_);
}

} // namespace carom::balls::step
