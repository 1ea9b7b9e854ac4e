// Highway includes this once for each instruction set, so its guard toggles.
#if defined(CAROM_STEP_QUADS) == defined(HWY_TARGET_TOGGLE)
#ifdef CAROM_STEP_QUADS
#undef CAROM_STEP_QUADS
#else
#define CAROM_STEP_QUADS
#endif

#include "core/balls/step/batch.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace carom::balls::step::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Only correctly rounded operations may be used on these: no fused multiply-add, no approximation.
using Floats = hn::CappedTag<float, batchLanes>;
using Vector = hn::Vec<Floats>;

/// Four floats that lie side by side in memory, for each lane.
struct Quad {
    Vector first, second, third, fourth;
};

inline constexpr std::size_t blockLanes = 4;

/// Of the block that a Batch names, in records of `stride` blocks each.
template <std::size_t stride = 1, class Float>
HWY_INLINE Float* addressOf(Float* base, std::uint32_t words) {
    return base + stride * (blockLanes / blockWords) * words;
}

#if HWY_TARGET == HWY_SCALAR

template <std::size_t stride = 1>
HWY_INLINE Quad gather(const float* base, const std::uint32_t* offsets) {
    const float* at = addressOf<stride>(base, *offsets);
    return {Vector(at[0]), Vector(at[1]), Vector(at[2]), Vector(at[3])};
}

HWY_INLINE void scatter(const Quad& quad, float* base, const std::uint32_t* offsets) {
    for (float* at = addressOf(base, *offsets);
         Vector one : {quad.first, quad.second, quad.third, quad.fourth})
        *at++ = hn::GetLane(one);
}

HWY_INLINE void scatter(Vector first, Vector second, float* base, const std::uint32_t* offsets) {
    float* at = addressOf(base, *offsets);
    at[0] = hn::GetLane(first);
    at[1] = hn::GetLane(second);
}

#else

// Whole blocks move and are transposed, which beats the processors' own gather and scatter.

using Block = hn::Full128<float>;

/// Within each 128-bit block.
HWY_INLINE Quad transposed(const Quad& quad) {
    const Floats tag;
    const hn::Repartition<double, Floats> pairs;
    const auto early = hn::BitCast(pairs, hn::InterleaveLower(tag, quad.first, quad.second));
    const auto late = hn::BitCast(pairs, hn::InterleaveLower(tag, quad.third, quad.fourth));
    const auto earlyRest = hn::BitCast(pairs, hn::InterleaveUpper(tag, quad.first, quad.second));
    const auto lateRest = hn::BitCast(pairs, hn::InterleaveUpper(tag, quad.third, quad.fourth));
    return {hn::BitCast(tag, hn::InterleaveLower(pairs, early, late)),
            hn::BitCast(tag, hn::InterleaveUpper(pairs, early, late)),
            hn::BitCast(tag, hn::InterleaveLower(pairs, earlyRest, lateRest)),
            hn::BitCast(tag, hn::InterleaveUpper(pairs, earlyRest, lateRest))};
}

/// The blocks at every fourth offset.
template <std::size_t stride, class Tag = Floats>
HWY_INLINE hn::Vec<Tag> loadBlocks(const float* base, const std::uint32_t* offsets) {
    if constexpr (hn::MaxLanes(Tag()) == blockLanes)
        return hn::Load(Tag(), addressOf<stride>(base, *offsets));
    else
        return hn::Combine(Tag(), loadBlocks<stride, Block>(base, offsets + blockLanes),
                           loadBlocks<stride, Block>(base, offsets));
}

template <class Tag = Floats>
HWY_INLINE void storeBlocks(hn::Vec<Tag> blocks, float* base, const std::uint32_t* offsets) {
    if constexpr (hn::MaxLanes(Tag()) == blockLanes) {
        hn::Store(blocks, Tag(), addressOf(base, *offsets));
    } else {
        storeBlocks<Block>(hn::LowerHalf(hn::Half<Tag>(), blocks), base, offsets);
        storeBlocks<Block>(hn::UpperHalf(hn::Half<Tag>(), blocks), base, offsets + blockLanes);
    }
}

/// From records of `stride` blocks each.
template <std::size_t stride = 1>
HWY_INLINE Quad gather(const float* base, const std::uint32_t* offsets) {
    return transposed({loadBlocks<stride>(base, offsets), loadBlocks<stride>(base, offsets + 1),
                       loadBlocks<stride>(base, offsets + 2),
                       loadBlocks<stride>(base, offsets + 3)});
}

HWY_INLINE void scatter(const Quad& quad, float* base, const std::uint32_t* offsets) {
    const Quad blocks = transposed(quad);
    storeBlocks(blocks.first, base, offsets);
    storeBlocks(blocks.second, base, offsets + 1);
    storeBlocks(blocks.third, base, offsets + 2);
    storeBlocks(blocks.fourth, base, offsets + 3);
}

/// Only the first half of each block.
HWY_INLINE void scatter(Vector first, Vector second, float* base, const std::uint32_t* offsets) {
    const Floats tag;
    alignas(32) Lanes<float> early, late;
    hn::Store(hn::InterleaveLower(tag, first, second), tag, early.data());
    hn::Store(hn::InterleaveUpper(tag, first, second), tag, late.data());
    for (std::size_t block = 0; block < hn::MaxLanes(tag); block += blockLanes) {
        hwy::CopyBytes<8>(&early[block], addressOf(base, offsets[block]));
        hwy::CopyBytes<8>(&early[block + 2], addressOf(base, offsets[block + 1]));
        hwy::CopyBytes<8>(&late[block], addressOf(base, offsets[block + 2]));
        hwy::CopyBytes<8>(&late[block + 2], addressOf(base, offsets[block + 3]));
    }
}

#endif

} // namespace carom::balls::step::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
