#include "core/balls/step/sweep.h"

#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/balls/step/sweep_simd.cpp"
#include <hwy/foreach_target.h> // must come first

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace carom::balls::step::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Only correctly rounded operations appear here: no fused multiply-add and no approximation.
using Doubles = hn::CappedTag<double, Batch::lanes>;
using Vector = hn::Vec<Doubles>;

#if HWY_TARGET == HWY_SCALAR || HWY_HAVE_SCALABLE || HWY_TARGET == HWY_SVE_256 ||                  \
    HWY_TARGET == HWY_SVE2_128

HWY_INLINE void gather(const Vec2* velocities, const std::uint32_t* slots, Vector& x, Vector& y) {
    Batch::Lanes<double> xs{}, ys{};
    for (std::size_t lane = 0; lane < hn::Lanes(Doubles()); ++lane) {
        xs[lane] = velocities[slots[lane]].x;
        ys[lane] = velocities[slots[lane]].y;
    }
    x = hn::LoadU(Doubles(), xs.data());
    y = hn::LoadU(Doubles(), ys.data());
}

HWY_INLINE void scatter(Vec2* velocities, const std::uint32_t* slots, Vector x, Vector y) {
    Batch::Lanes<double> xs{}, ys{};
    hn::StoreU(x, Doubles(), xs.data());
    hn::StoreU(y, Doubles(), ys.data());
    for (std::size_t lane = 0; lane < hn::Lanes(Doubles()); ++lane)
        velocities[slots[lane]] = {xs[lane], ys[lane]};
}

#else

// Whole velocities move as 128-bit blocks, which beats the processors' own gather and scatter.

/// The velocities of every second slot, side by side.
template <class Tag>
HWY_INLINE hn::Vec<Tag> loadBlocks(Tag tag, const Vec2* velocities, const std::uint32_t* slots) {
    if constexpr (hn::MaxLanes(Tag()) == 2) {
        return hn::LoadU(tag, &velocities[*slots].x);
    } else {
        const hn::Half<Tag> half;
        return hn::Combine(tag, loadBlocks(half, velocities, slots + hn::MaxLanes(half)),
                           loadBlocks(half, velocities, slots));
    }
}

template <class Tag>
HWY_INLINE void storeBlocks(Tag tag, hn::Vec<Tag> blocks, Vec2* velocities,
                            const std::uint32_t* slots) {
    if constexpr (hn::MaxLanes(Tag()) == 2) {
        hn::StoreU(blocks, tag, &velocities[*slots].x);
    } else {
        const hn::Half<Tag> half;
        storeBlocks(half, hn::LowerHalf(half, blocks), velocities, slots);
        storeBlocks(half, hn::UpperHalf(half, blocks), velocities, slots + hn::MaxLanes(half));
    }
}

HWY_INLINE void gather(const Vec2* velocities, const std::uint32_t* slots, Vector& x, Vector& y) {
    const Vector even = loadBlocks(Doubles(), velocities, slots);
    const Vector odd = loadBlocks(Doubles(), velocities, slots + 1);
    x = hn::InterleaveLower(Doubles(), even, odd);
    y = hn::InterleaveUpper(Doubles(), even, odd);
}

HWY_INLINE void scatter(Vec2* velocities, const std::uint32_t* slots, Vector x, Vector y) {
    storeBlocks(Doubles(), hn::InterleaveLower(Doubles(), x, y), velocities, slots);
    storeBlocks(Doubles(), hn::InterleaveUpper(Doubles(), x, y), velocities, slots + 1);
}

#endif

HWY_INLINE Vector widened(const float& first) {
    return hn::PromoteTo(Doubles(), hn::LoadU(hn::Rebind<float, Doubles>(), &first));
}

HWY_INLINE Vector carriedOn(Vector now, Vector before, Vector momentum) {
    return hn::Add(now, hn::Mul(momentum, hn::Sub(now, before)));
}

HWY_INLINE Vector dotOf(Vector ax, Vector ay, Vector bx, Vector by) {
    return hn::Add(hn::Mul(ax, bx), hn::Mul(ay, by));
}

HWY_INLINE void accumulate(double& sums, Vector a, Vector b) {
    hn::StoreU(hn::Add(hn::LoadU(Doubles(), &sums), hn::Mul(a, b)), Doubles(), &sums);
}

void extrapolateAll(std::span<Vec2> velocities, std::span<Vec2> previous, double momentum) {
    const Doubles tag;
    double* now = &velocities.data()->x;
    double* before = &previous.data()->x;
    for (std::size_t at = 0; at < 2 * velocities.size(); at += hn::Lanes(tag)) {
        const Vector value = hn::LoadU(tag, now + at);
        hn::StoreU(carriedOn(value, hn::LoadU(tag, before + at), hn::Set(tag, momentum)), tag,
                   now + at);
        hn::StoreU(value, tag, before + at);
    }
}

SweepSums sweepAll(std::span<Batch> batches, Vec2* velocities, double momentum) {
    const Doubles tag;
    // One sum for each lane of a batch, so that the order of additions is the same at any width.
    alignas(64) Batch::Lanes<double> residuals{};
    alignas(64) Batch::Lanes<double> progresses{};
    for (Batch& batch : batches) {
        for (std::size_t lane = 0; lane < Batch::lanes; lane += hn::Lanes(tag)) {
            Vector lightX, lightY, heavyX, heavyY;
            gather(velocities, &batch.light[lane], lightX, lightY);
            gather(velocities, &batch.heavy[lane], heavyX, heavyY);
            const Vector normalX = widened(batch.normalX[lane]);
            const Vector normalY = widened(batch.normalY[lane]);
            const Vector speed =
                dotOf(normalX, normalY, hn::Sub(lightX, heavyX), hn::Sub(lightY, heavyY));

            const Vector old = hn::Load(tag, &batch.impulse[lane]);
            const Vector applied =
                carriedOn(old, hn::Load(tag, &batch.previous[lane]), hn::Set(tag, momentum));
            const Vector wanted = hn::Sub(hn::Add(applied, widened(batch.target[lane])), speed);
            const Vector impulse = hn::IfThenElseZero(hn::Gt(wanted, hn::Zero(tag)), wanted);
            hn::Store(old, tag, &batch.previous[lane]);
            hn::Store(impulse, tag, &batch.impulse[lane]);

            const Vector correction = hn::Sub(impulse, applied);
            const Vector heavy = hn::Mul(correction, widened(batch.heavyShare[lane]));
            const Vector light = hn::Sub(correction, heavy);
            scatter(velocities, &batch.light[lane], hn::Add(lightX, hn::Mul(normalX, light)),
                    hn::Add(lightY, hn::Mul(normalY, light)));
            scatter(velocities, &batch.heavy[lane], hn::Sub(heavyX, hn::Mul(normalX, heavy)),
                    hn::Sub(heavyY, hn::Mul(normalY, heavy)));
            accumulate(residuals[lane], correction, correction);
            accumulate(progresses[lane], correction, hn::Sub(impulse, old));
        }
    }
    return {std::accumulate(residuals.begin(), residuals.end(), 0.0),
            std::accumulate(progresses.begin(), progresses.end(), 0.0)};
}

} // namespace
} // namespace carom::balls::step::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom::balls::step {

HWY_EXPORT(extrapolateAll);
HWY_EXPORT(sweepAll);

void extrapolate(std::span<Vec2> velocities, std::span<Vec2> previous, double momentum) {
    HWY_DYNAMIC_DISPATCH(extrapolateAll)(velocities, previous, momentum);
}

SweepSums sweep(std::span<Batch> batches, Vec2* velocities, double momentum) {
    return HWY_DYNAMIC_DISPATCH(sweepAll)(batches, velocities, momentum);
}

} // namespace carom::balls::step
#endif
