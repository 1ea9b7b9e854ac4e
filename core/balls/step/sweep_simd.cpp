#include "core/balls/step/sweep.h"

#include <numeric>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/balls/step/sweep_simd.cpp"
#include <hwy/foreach_target.h> // must come first

#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace carom::balls::step::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Only correctly rounded operations appear here: no fused multiply-add and no approximation.
using Doubles = hn::CappedTag<double, Batch::lanes>;
using Vector = hn::Vec<Doubles>;
using Offsets = std::array<std::size_t, hn::MaxLanes(Doubles())>;

/// Read once into registers: reading them again between stores makes each store wait for the last.
template <std::size_t... lane>
HWY_INLINE Offsets offsetsAt(const std::uint32_t& first, std::index_sequence<lane...> /*lanes*/) {
    return {(lane < hn::Lanes(Doubles()) ? (&first)[lane] : 0)...};
}
HWY_INLINE Offsets offsetsAt(const std::uint32_t& first) {
    return offsetsAt(first, std::make_index_sequence<Offsets().size()>());
}

#if HWY_TARGET == HWY_SCALAR || HWY_HAVE_SCALABLE || HWY_TARGET == HWY_SVE_256 ||                  \
    HWY_TARGET == HWY_SVE2_128

HWY_INLINE void gather(const double* velocities, const Offsets& offsets, Vector& x, Vector& y) {
    Batch::Lanes<double> xs{}, ys{};
    for (std::size_t lane = 0; lane < hn::Lanes(Doubles()); ++lane) {
        xs[lane] = velocities[offsets[lane]];
        ys[lane] = velocities[offsets[lane] + 1];
    }
    x = hn::LoadU(Doubles(), xs.data());
    y = hn::LoadU(Doubles(), ys.data());
}

HWY_INLINE void scatter(double* velocities, const Offsets& offsets, Vector x, Vector y) {
    Batch::Lanes<double> xs{}, ys{};
    hn::StoreU(x, Doubles(), xs.data());
    hn::StoreU(y, Doubles(), ys.data());
    for (std::size_t lane = 0; lane < hn::Lanes(Doubles()); ++lane) {
        velocities[offsets[lane]] = xs[lane];
        velocities[offsets[lane] + 1] = ys[lane];
    }
}

#else

// Whole velocities move as 128-bit blocks, which beats the processors' own gather and scatter.

/// The velocities of every second lane from the first, side by side.
template <std::size_t first, class Tag>
HWY_INLINE hn::Vec<Tag> loadBlocks(Tag tag, const double* velocities, const Offsets& offsets) {
    if constexpr (hn::MaxLanes(Tag()) == 2) {
        return hn::LoadU(tag, velocities + offsets[first]);
    } else {
        constexpr hn::Half<Tag> half;
        return hn::Combine(tag, loadBlocks<first + hn::MaxLanes(half)>(half, velocities, offsets),
                           loadBlocks<first>(half, velocities, offsets));
    }
}

template <std::size_t first, class Tag>
HWY_INLINE void storeBlocks(Tag tag, hn::Vec<Tag> blocks, double* velocities,
                            const Offsets& offsets) {
    if constexpr (hn::MaxLanes(Tag()) == 2) {
        hn::StoreU(blocks, tag, velocities + offsets[first]);
    } else {
        constexpr hn::Half<Tag> half;
        storeBlocks<first>(half, hn::LowerHalf(half, blocks), velocities, offsets);
        storeBlocks<first + hn::MaxLanes(half)>(half, hn::UpperHalf(half, blocks), velocities,
                                                offsets);
    }
}

HWY_INLINE void gather(const double* velocities, const Offsets& offsets, Vector& x, Vector& y) {
    const Vector even = loadBlocks<0>(Doubles(), velocities, offsets);
    const Vector odd = loadBlocks<1>(Doubles(), velocities, offsets);
    x = hn::InterleaveLower(Doubles(), even, odd);
    y = hn::InterleaveUpper(Doubles(), even, odd);
}

HWY_INLINE void scatter(double* velocities, const Offsets& offsets, Vector x, Vector y) {
    storeBlocks<0>(Doubles(), hn::InterleaveLower(Doubles(), x, y), velocities, offsets);
    storeBlocks<1>(Doubles(), hn::InterleaveUpper(Doubles(), x, y), velocities, offsets);
}

#endif

HWY_INLINE Vector widened(const float& first) {
    return hn::PromoteTo(Doubles(), hn::LoadU(hn::Rebind<float, Doubles>(), &first));
}

HWY_INLINE Vector carriedOn(Vector now, Vector before, Vector momentum) {
    return hn::Add(now, hn::Mul(momentum, hn::Sub(now, before)));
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

/// Changes the velocities of a vector's worth of contacts by the impulses that `choose` returns
/// for their speeds of separation.
template <class Choose>
HWY_INLINE void push(const Batch& batch, std::size_t lane, double* velocities,
                     const Choose& choose) {
    const Offsets lights = offsetsAt(batch.light[lane]);
    const Offsets heavies = offsetsAt(batch.heavy[lane]);
    Vector lightX, lightY, heavyX, heavyY;
    gather(velocities, lights, lightX, lightY);
    gather(velocities, heavies, heavyX, heavyY);
    const Vector normalX = widened(batch.normalX[lane]);
    const Vector normalY = widened(batch.normalY[lane]);
    const Vector heavyShare = widened(batch.heavyShare[lane]);
    const Vector lightShare = hn::Sub(hn::Set(Doubles(), 1), heavyShare);
    const Vector impulse = choose(hn::Add(hn::Mul(normalX, hn::Sub(lightX, heavyX)),
                                          hn::Mul(normalY, hn::Sub(lightY, heavyY))));
    scatter(velocities, lights, hn::Add(lightX, hn::Mul(hn::Mul(normalX, lightShare), impulse)),
            hn::Add(lightY, hn::Mul(hn::Mul(normalY, lightShare), impulse)));
    scatter(velocities, heavies, hn::Sub(heavyX, hn::Mul(hn::Mul(normalX, heavyShare), impulse)),
            hn::Sub(heavyY, hn::Mul(hn::Mul(normalY, heavyShare), impulse)));
}

void applyAll(std::span<const Batch> batches, Vec2* velocities) {
    for (const Batch& batch : batches)
        for (std::size_t lane = 0; lane < Batch::lanes; lane += hn::Lanes(Doubles()))
            push(batch, lane, &velocities->x, [&](Vector /*speed*/) HWY_ATTR {
                return hn::Load(Doubles(), &batch.impulse[lane]);
            });
}

SweepSums sweepAll(std::span<Batch> batches, Vec2* velocities, double momentum, double softness) {
    const Doubles tag;
    // One sum for each lane of a batch, so that the order of additions is the same at any width.
    alignas(64) Batch::Lanes<double> residuals{};
    alignas(64) Batch::Lanes<double> progresses{};
    for (Batch& batch : batches) {
        // A large pile outgrows the caches, and the processor does not fetch far enough ahead by
        // itself.
        constexpr std::ptrdiff_t ahead = 10;
        if (&batches.back() - &batch >= ahead) {
            const Batch& later = (&batch)[ahead];
            hwy::Prefetch(&later.impulse);
            hwy::Prefetch(&later.previous);
            hwy::Prefetch(&later.normalX);
            hwy::Prefetch(&later.heavyShare);
            hwy::Prefetch(&later.light);
        }
        for (std::size_t lane = 0; lane < Batch::lanes; lane += hn::Lanes(tag))
            push(batch, lane, &velocities->x, [&](Vector speed) HWY_ATTR {
                const Vector old = hn::Load(tag, &batch.impulse[lane]);
                const Vector applied =
                    carriedOn(old, hn::Load(tag, &batch.previous[lane]), hn::Set(tag, momentum));
                const Vector give = hn::Mul(applied, hn::Set(tag, softness));
                const Vector wanted = hn::Sub(hn::Sub(widened(batch.target[lane]), give), speed);
                const Vector correction =
                    hn::IfThenElse(hn::Gt(wanted, hn::Neg(applied)), wanted, hn::Neg(applied));
                const Vector impulse = hn::Add(applied, correction);
                hn::Store(old, tag, &batch.previous[lane]);
                hn::Store(impulse, tag, &batch.impulse[lane]);
                accumulate(residuals[lane], correction, correction);
                accumulate(progresses[lane], correction, hn::Sub(impulse, old));
                return correction;
            });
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
HWY_EXPORT(applyAll);
HWY_EXPORT(sweepAll);

void extrapolate(std::span<Vec2> velocities, std::span<Vec2> previous, double momentum) {
    HWY_DYNAMIC_DISPATCH(extrapolateAll)(velocities, previous, momentum);
}

void applyImpulses(std::span<const Batch> batches, Vec2* velocities) {
    HWY_DYNAMIC_DISPATCH(applyAll)(batches, velocities);
}

SweepSums sweep(std::span<Batch> batches, Vec2* velocities, double momentum, double softness) {
    return HWY_DYNAMIC_DISPATCH(sweepAll)(batches, velocities, momentum, softness);
}

} // namespace carom::balls::step
#endif
