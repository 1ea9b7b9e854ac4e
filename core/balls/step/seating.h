#pragma once

#include "core/balls/step/batch.h"
#include "core/balls/step/reference_solver.h"

#include <bit>

namespace carom::balls::step {

/// A Constraint in the sweeps' precision and units. A surface is a body that
/// nothing moves.
struct ConstraintRow {
    Slot a = 0;
    Slot b = 0;
    Vector2<float> normal;
    float target = 0;
    float impulse = 0;
    float closing = 0; ///< the speed at the start
};

/// A Resistance likewise, with what ResistanceBatch says of each end.
struct ResistanceRow {
    float coefficient = 0;
    float impulse = 0;
    float a = 1;
    float b = 0;
    float speed = 0;
};

/// A Grip likewise.
struct GripRows {
    ResistanceRow sliding, rolling;
};

/// Puts contacts into Batches in which no two share a moving body.
class Seating {
public:
    static constexpr Seat none = ~Seat{0};

    /// For contacts between `owners` bodies from `first` on, and `reach` bodies from there.
    /// `ground` is the slot that stands for surfaces, and the next is a spare body; they never
    /// change.
    Seating(Slot first, std::uint32_t owners, std::uint32_t reach, Slot ground,
            Roughness roughness);

    /// Colours a contact so that none of a colour share a body, and seats it with its colour: then
    /// neither a batch's lanes nor batches in a row wait for each other. `a` is one of the owners.
    /// Gives `none` if `b` is out of reach, or for more than a few of a giant's contacts.
    Seat seatByColour(Slot a, Slot b) {
        Colours& ofA = used_[a - first_];
        const bool near = b - first_ < used_.size();
        if (!near && b != ground_) [[unlikely]]
            return none;
        Colours& ofB = near ? used_[b - first_] : ofA;
        const std::uint32_t taken = ofA | ofB;
        const auto colour = static_cast<std::size_t>(std::countr_zero(~taken));
        if (colour >= stretches_.size() && !addColour()) [[unlikely]]
            return none;
        const auto bit = static_cast<Colours>(~taken & (taken + 1));
        ofA |= bit;
        ofB |= bit;
        return stretches_[colour].end++;
    }
    /// Undoes that. The last contact of the colour moves to the seat.
    void vacate(Seat seat);

    /// Seats any contact among the owners, in the first batch after its bodies' last that has room.
    Seat seatInTurn(Slot a, Slot b);
    void clear();

    void put(Seat seat, const ConstraintRow& row) {
        Batch& batch = batches_[seat / batchLanes];
        const std::size_t lane = seat % batchLanes;
        batch.impulses.start(lane, row.impulse);
        batch.normalX[lane] = row.normal.x;
        batch.normalY[lane] = row.normal.y;
        batch.target[lane] = row.target;
        batch.a[lane] = row.a * blockWords;
        batch.b[lane] = row.b * blockWords;
        closings_[seat / batchLanes].speed[lane] = row.closing;
    }
    void put(Seat seat, const GripRows& rows);
    /// With the impulses as they now are.
    [[nodiscard]] ConstraintRow rowAt(Seat seat) const;
    [[nodiscard]] GripRows gripAt(Seat seat) const;
    /// Unrounded.
    [[nodiscard]] double impulseAt(Seat seat) const {
        return batches_[seat / batchLanes].impulses.sum(seat % batchLanes);
    }
    [[nodiscard]] std::pair<Slot, Slot> endsAt(Seat seat) const {
        const Batch& batch = batches_[seat / batchLanes];
        return {batch.a[seat % batchLanes] / blockWords, batch.b[seat % batchLanes] / blockWords};
    }
    [[nodiscard]] std::size_t colourOf(Seat seat) const {
        return seat / (batchesOfAColour() * batchLanes);
    }
    [[nodiscard]] bool hasFriction() const { return roughness_ != Roughness::Smooth; }
    [[nodiscard]] std::span<const Stretch> stretches() const { return stretches_; }

    /// Makes the normal impulses zero, to solve for something else, and then brings them back.
    void setImpulsesAside();
    void takeImpulsesBack();

    /// With no more friction than `roughness`.
    BatchSet batches(Roughness roughness) {
        return {stretches_, batches_, closings_,
                std::span(sliding_).first(roughness >= Roughness::Sliding ? sliding_.size() : 0),
                std::span(rolling_).first(roughness >= Roughness::Rolling ? rolling_.size() : 0)};
    }
    [[nodiscard]] std::size_t count() const;
    [[nodiscard]] std::size_t bytes() const;

private:
    using Colours = std::uint16_t; ///< as bits

    /// An owner has one contact of a colour at most. An odd number spreads them over the cache.
    [[nodiscard]] std::uint32_t batchesOfAColour() const { return (owners_ / batchLanes + 1) | 1U; }
    bool addColour();
    /// Adds that many empty batches, to be filled in a row. All stretches are as long.
    void addStretch(std::uint32_t batches);
    void makeIdle(Seat seat);

    std::size_t first_;
    std::uint32_t owners_;
    Slot ground_;
    Roughness roughness_;
    std::vector<Colours> used_;        ///< by each body within reach
    std::vector<std::uint32_t> after_; ///< for seatInTurn(): each body's last batch, plus one
    std::uint32_t firstWithRoom_ = 0;
    std::vector<Stretch> stretches_;
    std::vector<Batch> batches_;
    std::vector<Closing> closings_;
    std::vector<Lanes<float>> aside_;
    std::vector<ResistanceBatch> sliding_, rolling_; ///< empty if there is no such friction
};

} // namespace carom::balls::step
