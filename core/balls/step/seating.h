#pragma once

#include "core/balls/step/reference_solver.h"
#include "core/balls/step/sweep.h"

#include <bit>

namespace carom::balls::step {

/// A Constraint in the sweeps' precision and units. A surface is a body that nothing moves.
struct ConstraintRow {
    Slot a = 0;
    Slot b = 0;
    Vector2<float> normal;
    float target = 0;
    float impulse = 0;
};

/// A Resistance likewise, with what ResistanceBatch says of each end.
struct ResistanceRow {
    float coefficient = 0;
    float impulse = 0;
    float a = 0;
    float b = 0;
};

/// Batch × lanes + lane.
using Seat = std::uint32_t;

/// Puts contacts into Batches in which no two share a moving body.
class Seating {
public:
    static constexpr Seat none = ~Seat{0};

    /// Empties it. `ground` is the slot that stands for surfaces, and the next is a spare body;
    /// they never change.
    void clear(Slot first, std::uint32_t owners, std::uint32_t reach, Slot ground,
               Roughness roughness);

    /// Colours a contact so that none of a colour share a body, and seats it with its colour: then
    /// neither a batch's lanes nor batches in a row wait for each other. `a` is one of the owners.
    /// Gives `none` if `b` is out of reach, or for more than a few of a giant's contacts.
    Seat seatByColour(Slot a, Slot b) {
        Colours& ofA = used_[a - first_];
        const bool near = b - first_ < reach_;
        if (!near && b != ground_) [[unlikely]]
            return none;
        Colours& ofB = near ? used_[b - first_] : ofA;
        const std::uint32_t taken = ofA | ofB;
        const auto colour = static_cast<std::size_t>(std::countr_zero(~taken));
        if (colour >= colours_ && !addColour()) [[unlikely]]
            return none;
        const auto bit = static_cast<Colours>(~taken & (taken + 1));
        ofA |= bit;
        ofB |= bit;
        return next_[colour]++;
    }
    /// Seats any contact among the owners, in the first batch after its bodies' last that has room.
    Seat seatInTurn(Slot a, Slot b);

    void put(Seat seat, const ConstraintRow& row) {
        Batch& batch = batches_[seat / batchLanes];
        const std::size_t lane = seat % batchLanes;
        batch.impulses.guess[lane] = row.impulse;
        batch.normalX[lane] = row.normal.x;
        batch.normalY[lane] = row.normal.y;
        batch.target[lane] = row.target;
        batch.a[lane] = row.a * Motion::floats;
        batch.b[lane] = row.b * Motion::floats;
    }
    void putSliding(Seat seat, const ResistanceRow& row) { put(sliding_, seat, row); }
    void putRolling(Seat seat, const ResistanceRow& row) { put(rolling_, seat, row); }
    /// Returns how many were seated.
    std::size_t finish();

    BatchSet batches() {
        return {ranges_, batches_, std::span(sliding_).first(slides_ ? sliding_.size() : 0),
                std::span(rolling_).first(rolls_ ? rolling_.size() : 0)};
    }
    [[nodiscard]] double impulse(Seat seat) const { return impulseIn(batches_, seat); }
    [[nodiscard]] double sliding(Seat seat) const { return impulseIn(sliding_, seat); }
    [[nodiscard]] double rolling(Seat seat) const { return rolls_ ? impulseIn(rolling_, seat) : 0; }

private:
    using Colours = std::uint16_t; ///< as bits

    static void put(std::vector<ResistanceBatch>& batches, Seat seat, const ResistanceRow& row) {
        ResistanceBatch& batch = batches[seat / batchLanes];
        const std::size_t lane = seat % batchLanes;
        batch.impulses.guess[lane] = row.impulse;
        batch.coefficient[lane] = row.coefficient;
        batch.a[lane] = row.a;
        batch.b[lane] = row.b;
    }
    template <class Batches>
    static double impulseIn(const Batches& batches, Seat seat) {
        const Impulses& impulses = batches[seat / batchLanes].impulses;
        // The sign of a zero change depends on the processor, and adding zero removes it.
        return double{impulses.guess[seat % batchLanes]} +
               double{impulses.change[seat % batchLanes]} + 0.0;
    }
    bool addColour();
    /// Adds that many empty batches, to be filled in a row.
    void addStretch(std::uint32_t batches);

    std::size_t first_ = 0;
    std::size_t reach_ = 0;
    std::size_t ground_ = 0;
    std::size_t colours_ = 0;
    std::uint32_t owners_ = 0;
    bool slides_ = false;
    bool rolls_ = false;
    std::vector<Colours> used_;        ///< by each body within reach
    std::vector<std::uint32_t> after_; ///< for seatInTurn(): each body's last batch, plus one
    std::uint32_t firstWithRoom_ = 0;
    std::vector<Seat> next_; ///< in each range
    std::vector<BatchRange> ranges_;
    /// A lane that is not taken holds a contact that does nothing.
    std::vector<Batch> batches_;
    std::vector<ResistanceBatch> sliding_, rolling_;
};

} // namespace carom::balls::step
