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

/// Not hn::Max, whose choice between two zeros depends on the processor.
HWY_INLINE Vector atLeast(Vector value, Vector least) {
    return hn::IfThenElse(hn::Gt(value, least), value, least);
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

/// Changes the motion at a vector's worth of contacts. `normal(speed)` and `resist(batch, speed)`
/// return the impulses to add, for the speed of separation and for a resisted one.
template <bool rough, class Normal, class Resist>
HWY_INLINE void push(const BatchSet& work, std::size_t index, std::size_t lane,
                     const Normal& normal, const Resist& resist) {
    const Batch& batch = work.batches[index];
    const Offsets lights = offsetsAt(batch.light[lane]);
    const Offsets heavies = offsetsAt(batch.heavy[lane]);
    Vector lightX, lightY, heavyX, heavyY;
    gather(&work.velocities->x, lights, lightX, lightY);
    gather(&work.velocities->x, heavies, heavyX, heavyY);
    const Vector normalX = widened(batch.normalX[lane]);
    const Vector normalY = widened(batch.normalY[lane]);
    const Vector relativeX = hn::Sub(lightX, heavyX);
    const Vector relativeY = hn::Sub(lightY, heavyY);
    const Vector impulse =
        normal(hn::Add(hn::Mul(normalX, relativeX), hn::Mul(normalY, relativeY)));
    Vector pushX = hn::Mul(normalX, impulse);
    Vector pushY = hn::Mul(normalY, impulse);

    if constexpr (rough) {
        Vector lightRim, heavyRim, unused;
        gather(&work.rims->x, lights, lightRim, unused);
        gather(&work.rims->x, heavies, heavyRim, unused);
        ResistanceBatch& sliding = work.sliding[index];
        const Vector lightSpin = widened(sliding.light[lane]);
        const Vector heavySpin = widened(sliding.heavy[lane]);
        const Vector along = hn::Sub(hn::Mul(normalX, relativeY), hn::Mul(normalY, relativeX));
        const Vector rub = resist(sliding, hn::Sub(along, hn::Add(lightRim, heavyRim)));
        pushX = hn::Sub(pushX, hn::Mul(normalY, rub));
        pushY = hn::Add(pushY, hn::Mul(normalX, rub));
        lightRim = hn::Sub(lightRim, hn::Mul(lightSpin, rub));
        heavyRim = hn::Sub(heavyRim, hn::Mul(heavySpin, rub));
        if (!work.rolling.empty()) {
            ResistanceBatch& rolling = work.rolling[index];
            const Vector lightLever = widened(rolling.light[lane]);
            const Vector heavyLever = widened(rolling.heavy[lane]);
            const Vector torque = resist(
                rolling, hn::Add(hn::Mul(lightLever, lightRim), hn::Mul(heavyLever, heavyRim)));
            lightRim = hn::Add(lightRim, hn::Mul(hn::Mul(lightSpin, lightLever), torque));
            heavyRim = hn::Add(heavyRim, hn::Mul(hn::Mul(heavySpin, heavyLever), torque));
        }
        scatter(&work.rims->x, lights, lightRim, lightRim);
        scatter(&work.rims->x, heavies, heavyRim, heavyRim);
    }

    const Vector heavyShare = widened(batch.heavyShare[lane]);
    const Vector lightShare = hn::Sub(hn::Set(Doubles(), 1), heavyShare);
    scatter(&work.velocities->x, lights, hn::Add(lightX, hn::Mul(pushX, lightShare)),
            hn::Add(lightY, hn::Mul(pushY, lightShare)));
    scatter(&work.velocities->x, heavies, hn::Sub(heavyX, hn::Mul(pushX, heavyShare)),
            hn::Sub(heavyY, hn::Mul(pushY, heavyShare)));
}

/// This and sweepEach() must be inlined. At -O2 GCC 12 may rewrite the loop's addresses from a null
/// base, conclude that the function does nothing, and drop the call.
template <bool rough>
HWY_INLINE void applyEach(const BatchSet& work) {
    for (std::size_t index = 0; index < work.batches.size(); ++index)
        for (std::size_t lane = 0; lane < Batch::lanes; lane += hn::Lanes(Doubles())) {
            const auto whole = [&](auto& batch, Vector /*speed*/) HWY_ATTR {
                const Vector impulse = hn::Load(Doubles(), &batch.impulse[lane]);
                hn::Store(impulse, Doubles(), &batch.previous[lane]);
                return impulse;
            };
            push<rough>(
                work, index, lane,
                [&](Vector speed) HWY_ATTR { return whole(work.batches[index], speed); }, whole);
        }
}

/// A large pile outgrows the caches, and the processor does not fetch far enough ahead by itself.
template <class Item>
HWY_INLINE void fetchAhead(std::span<Item> items, std::size_t index) {
    constexpr std::size_t ahead = 10;
    constexpr std::size_t cacheLine = 64;
    if (index + ahead < items.size())
        for (std::size_t offset = 0; offset < sizeof(Item); offset += cacheLine)
            hwy::Prefetch(reinterpret_cast<const char*>(&items[index + ahead]) + offset);
}

template <bool rough>
HWY_INLINE SweepSums sweepEach(const BatchSet& work, double momentum, double softness) {
    const Doubles tag;
    // One sum for each lane of a batch, so that the order of additions is the same at any width.
    alignas(64) Batch::Lanes<double> residuals{};
    alignas(64) Batch::Lanes<double> progresses{};
    for (std::size_t index = 0; index < work.batches.size(); ++index) {
        Batch& batch = work.batches[index];
        fetchAhead(work.batches, index);
        if constexpr (rough)
            fetchAhead(work.sliding, index);
        for (std::size_t lane = 0; lane < Batch::lanes; lane += hn::Lanes(tag)) {
            // Moves an impulse on by its momentum, then by what `correct` returns for that.
            const auto update = [&](auto& row, const auto& correct) HWY_ATTR {
                const Vector old = hn::Load(tag, &row.impulse[lane]);
                const Vector applied =
                    carriedOn(old, hn::Load(tag, &row.previous[lane]), hn::Set(tag, momentum));
                const Vector correction = correct(applied);
                const Vector impulse = hn::Add(applied, correction);
                hn::Store(old, tag, &row.previous[lane]);
                hn::Store(impulse, tag, &row.impulse[lane]);
                accumulate(residuals[lane], correction, correction);
                accumulate(progresses[lane], correction, hn::Sub(impulse, old));
                return correction;
            };
            const auto normal = [&](Vector speed) HWY_ATTR {
                return update(batch, [&](Vector applied) HWY_ATTR {
                    const Vector give = hn::Mul(applied, hn::Set(tag, softness));
                    return atLeast(hn::Sub(hn::Sub(widened(batch.target[lane]), give), speed),
                                   hn::Neg(applied));
                });
            };
            const auto resist = [&](ResistanceBatch& row, Vector speed) HWY_ATTR {
                return update(row, [&](Vector applied) HWY_ATTR {
                    const Vector limit = hn::Mul(widened(row.coefficient[lane]),
                                                 hn::Load(tag, &batch.impulse[lane]));
                    const Vector against = atLeast(hn::Mul(speed, widened(row.perSpeed[lane])),
                                                   hn::Sub(applied, limit));
                    return atLeast(hn::Neg(against), hn::Neg(hn::Add(applied, limit)));
                });
            };
            push<rough>(work, index, lane, normal, resist);
        }
    }
    return {std::accumulate(residuals.begin(), residuals.end(), 0.0),
            std::accumulate(progresses.begin(), progresses.end(), 0.0)};
}

void applyAll(const BatchSet& work) {
    work.sliding.empty() ? applyEach<false>(work) : applyEach<true>(work);
}

SweepSums sweepAll(const BatchSet& work, double momentum, double softness) {
    return work.sliding.empty() ? sweepEach<false>(work, momentum, softness)
                                : sweepEach<true>(work, momentum, softness);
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

void applyImpulses(const BatchSet& work) {
    HWY_DYNAMIC_DISPATCH(applyAll)(work);
}

SweepSums sweep(const BatchSet& work, double momentum, double softness) {
    return HWY_DYNAMIC_DISPATCH(sweepAll)(work, momentum, softness);
}

} // namespace carom::balls::step
#endif
