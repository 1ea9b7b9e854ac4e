#pragma once

#include "core/blocks/exact/interval.h"
#include "core/model/error.h"

#include <algorithm>
#include <utility>

namespace carom::blocks {

/// The bits to which a result is proved before it is rounded to a double.
inline constexpr Bits resultBits = 80;

/// The precision for an answer that needs that many bits: a margin for rounding, and whole words,
/// so that similar questions share their powers.
constexpr Bits precisionFor(Bits bits) {
    constexpr Bits margin = 48;
    constexpr Bits word = 64;
    return (bits + margin + word - 1) / word * word;
}

/// Calls `attempt` with ever higher precisions until it has an answer of that many bits.
///
/// Most answers need no more than their own bits; near a zero crossing they need the length of the
/// collision count as well; and at an exact tie the precision rises until the powers are rationals.
/// A tie's power is about as long as the scene's own numbers, `inputLength`, which bounds the
/// climb.
template <class Attempt>
auto refine(Bits bits, const Integer& collisions, Bits inputLength, const Attempt& attempt) {
    const Bits crossing = precisionFor(bits + lengthOf(collisions));
    const Bits highest = 64 * (crossing + inputLength) + (1 << 16);
    for (Bits precision = precisionFor(bits); precision <= highest;
         precision = precision < crossing ? crossing : 2 * precision) {
        if (auto answer = attempt(precision))
            return *std::move(answer);
    }
    throw InputError(
        say("that collision is past the exact engine's limit: the blocks follow a path so "
            "unstable that each collision needs more digits than the one before"));
}

} // namespace carom::blocks
