// Highway includes this once for each instruction set, so its guard toggles.
#if defined(CAROM_STEP_QUADS) == defined(HWY_TARGET_TOGGLE)
#ifdef CAROM_STEP_QUADS
#undef CAROM_STEP_QUADS
#else
#define CAROM_STEP_QUADS
#endif

#include "core/balls/step/sweep.h"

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

#if HWY_TARGET == HWY_SCALAR

HWY_INLINE Quad gather(const float* base, const std::uint32_t* offsets) {
    const float* at = base + *offsets;
    return {Vector(at[0]), Vector(at[1]), Vector(at[2]), Vector(at[3])};
}

HWY_INLINE void scatter(const Quad& quad, float* base, const std::uint32_t* offsets) {
    for (float* at = base + *offsets;
         Vector one : {quad.first, quad.second, quad.third, quad.fourth})
        *at++ = hn::GetLane(one);
}

#else

// Whole blocks move and are transposed, which beats the processors' own gather and scatter.

inline constexpr std::size_t blockLanes = 4;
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
template <class Tag = Floats>
HWY_INLINE hn::Vec<Tag> loadBlocks(const float* base, const std::uint32_t* offsets) {
    if constexpr (hn::MaxLanes(Tag()) == blockLanes)
        return hn::Load(Tag(), base + *offsets);
    else
        return hn::Combine(Tag(), loadBlocks<Block>(base, offsets + blockLanes),
                           loadBlocks<Block>(base, offsets));
}

template <class Tag = Floats>
HWY_INLINE void storeBlocks(hn::Vec<Tag> blocks, float* base, const std::uint32_t* offsets) {
    if constexpr (hn::MaxLanes(Tag()) == blockLanes) {
        hn::Store(blocks, Tag(), base + *offsets);
    } else {
        storeBlocks<Block>(hn::LowerHalf(hn::Half<Tag>(), blocks), base, offsets);
        storeBlocks<Block>(hn::UpperHalf(hn::Half<Tag>(), blocks), base, offsets + blockLanes);
    }
}

HWY_INLINE Quad gather(const float* base, const std::uint32_t* offsets) {
    return transposed({loadBlocks(base, offsets), loadBlocks(base, offsets + 1),
                       loadBlocks(base, offsets + 2), loadBlocks(base, offsets + 3)});
}

HWY_INLINE void scatter(const Quad& quad, float* base, const std::uint32_t* offsets) {
    const Quad blocks = transposed(quad);
    storeBlocks(blocks.first, base, offsets);
    storeBlocks(blocks.second, base, offsets + 1);
    storeBlocks(blocks.third, base, offsets + 2);
    storeBlocks(blocks.fourth, base, offsets + 3);
}

#endif

} // namespace carom::balls::step::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
