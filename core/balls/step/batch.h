#pragma once

#include <array>
#include <cstdint>
#include <span>

/// A pile's contacts as vector instructions take them: eight at a time, in single precision and in
/// VectorSolver's units.
namespace carom::balls::step {

inline constexpr std::uint32_t batchLanes = 8;
template <class Value>
using Lanes = std::array<Value, batchLanes>;

/// Batch × lanes + lane.
using Seat = std::uint32_t;

/// A body's slot is multiplied by this in a Batch. That counts 8-byte words into an array of
/// 128-bit blocks, which the processor turns into an address at no cost.
inline constexpr std::uint32_t blockWords = 2;

/// An impulse for each lane. It is a guess and a change, so that a great load leaves the speeds
/// their digits.
struct Impulses {
    Lanes<float> change;
    Lanes<float> previous; ///< the change one sweep ago
    Lanes<float> guess;

    [[nodiscard]] double sum(std::size_t lane) const {
        // The sign of a zero change depends on the processor, and adding zero removes it.
        return double{guess[lane]} + double{change[lane]} + 0.0;
    }
    [[nodiscard]] float rounded(std::size_t lane) const { return guess[lane] + change[lane]; }
    void start(std::size_t lane, float first) {
        change[lane] = previous[lane] = 0;
        guess[lane] = first;
    }
};

/// Contacts that share no moving body, so that they can be solved at once.
struct alignas(64) Batch {
    Impulses impulses;
    Lanes<float> normalX, normalY;
    Lanes<float> target; ///< the least speed of separation
    Lanes<std::uint32_t> a, b;
};

/// For a Batch, what the sweeps need not know.
struct alignas(32) Closing {
    Lanes<float> speed; ///< at the start
};

/// A Resistance for each contact of a Batch.
struct alignas(32) ResistanceBatch {
    Impulses impulses;
    Lanes<float> coefficient;
    /// Sliding: each end's inverse rim mass. Rolling: its signed lever.
    Lanes<float> a, b;
    Lanes<float> speed; ///< that it resists, at the start
};

/// The seats that are taken in a row of batches that share no moving body.
struct Stretch {
    Seat first = 0; ///< a batch's first
    Seat end = 0;

    [[nodiscard]] std::size_t firstBatch() const { return first / batchLanes; }
    [[nodiscard]] std::size_t endBatch() const { return (end + batchLanes - 1) / batchLanes; }
};

/// Batches, with their friction and rolling resistance if they have any. A lane that is not taken
/// holds a contact that does nothing.
struct BatchSet {
    std::span<const Stretch> stretches;
    std::span<Batch> batches;
    std::span<Closing> closings;
    std::span<ResistanceBatch> sliding;
    std::span<ResistanceBatch> rolling;

    /// Calls `visit` with the index of each batch in use.
    template <class Visit>
    void forEachBatch(const Visit& visit) const {
        for (const Stretch stretch : stretches)
            for (std::size_t index = stretch.firstBatch(); index < stretch.endBatch(); ++index)
                visit(index);
    }
    /// Calls `visit` with the batch and the lane of each seat that is taken.
    template <class Visit>
    void forEachSeat(const Visit& visit) const {
        for (const Stretch stretch : stretches)
            for (Seat seat = stretch.first; seat < stretch.end; ++seat)
                visit(std::size_t{seat / batchLanes}, std::size_t{seat % batchLanes});
    }
};

} // namespace carom::balls::step
