#include "core/balls/pick_times.h"

#include "core/balls/simd_targets.h"

#include <array>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/balls/pick_times_simd.cpp"
#include <hwy/foreach_target.h> // must come first

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace carom::balls::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

std::size_t pickInVectors(std::span<const double> times, double end, std::uint32_t* picked) {
    const hn::CappedTag<double, 8> tag;
    std::size_t count = 0;
    for (std::size_t block = 0; block < times.size(); block += timesInABlock) {
        std::uint64_t early = 0;
        HWY_UNROLL(16)
        for (std::size_t done = 0; done < timesInABlock; done += hn::Lanes(tag)) {
            std::array<std::uint8_t, 8> bits{};
            hn::StoreMaskBits(tag, hn::Le(hn::LoadU(tag, &times[block + done]), hn::Set(tag, end)),
                              bits.data());
            early |= std::uint64_t{bits[0]} << done;
        }
        for (; early != 0; early &= early - 1)
            picked[count++] = static_cast<std::uint32_t>(block) +
                              static_cast<std::uint32_t>(std::countr_zero(early));
    }
    return count;
}

} // namespace
} // namespace carom::balls::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom::balls {

HWY_EXPORT(pickInVectors);

std::size_t pickTimes(std::span<const double> times, double end, std::uint32_t* picked) {
    return HWY_DYNAMIC_DISPATCH(pickInVectors)(times, end, picked);
}

} // namespace carom::balls
#endif
