#include "core/balls/step/exertion.h"

#include "core/balls/simd_targets.h"

#include <algorithm>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/balls/step/exertion_simd.cpp"
#include <hwy/foreach_target.h> // must come first

#include "core/balls/step/quads.h"

HWY_BEFORE_NAMESPACE();
namespace carom::balls::step::HWY_NAMESPACE {
namespace {

using Doubles = hn::CappedTag<double, batchLanes / 2>;

/// Of a batch's contacts: the impulses on `a`, and those at each end's rim.
struct alignas(32) Blows {
    std::array<double, 2 * std::size_t{batchLanes}> pushes;
    Lanes<double> twistA, twistB;
};

template <bool slides>
HWY_INLINE void findBlows(const BatchSet& seated, std::size_t index, Change change, Blows& blows) {
    const Doubles tag;
    const Batch& batch = seated.batches[index];
    for (std::size_t lane = 0; lane < batchLanes; lane += hn::MaxLanes(tag)) {
        const auto of = [&](const Lanes<float>& lanes) HWY_ATTR {
            return hn::PromoteTo(tag, hn::Load(hn::Rebind<float, Doubles>(), &lanes[lane]));
        };
        const auto sumOf = [&](const Impulses& impulses)
                               HWY_ATTR { return of(impulses.guess) + of(impulses.*change); };
        const auto normal = sumOf(batch.impulses);
        auto x = of(batch.normalX) * normal;
        auto y = of(batch.normalY) * normal;
        if constexpr (slides) {
            const auto rub = sumOf(seated.sliding[index].impulses);
            x -= of(batch.normalY) * rub;
            y += of(batch.normalX) * rub;
            auto twistA = hn::Neg(rub);
            auto twistB = twistA;
            if (!seated.rolling.empty()) {
                const ResistanceBatch& rolling = seated.rolling[index];
                twistA += sumOf(rolling.impulses) * of(rolling.a);
                twistB += sumOf(rolling.impulses) * of(rolling.b);
            }
            hn::Store(twistA, tag, &blows.twistA[lane]);
            hn::Store(twistB, tag, &blows.twistB[lane]);
        }
        hn::StoreInterleaved2(x, y, tag, &blows.pushes[2 * lane]);
    }
}

template <bool slides>
HWY_INLINE HWY_FLATTEN void exertEach(const BatchSet seated, Change change, double* pushes,
                                      double* twists) {
    const hn::CappedTag<double, 2> pair;
    for (const Stretch stretch : seated.stretches)
        for (std::size_t index = stretch.firstBatch(); index < stretch.endBatch(); ++index) {
            Blows blows;
            findBlows<slides>(seated, index, change, blows);
            const Batch& batch = seated.batches[index];
            for (std::size_t lane = 0; lane < batchLanes; ++lane) {
                const std::size_t a = batch.a[lane];
                const std::size_t b = batch.b[lane];
                for (std::size_t axis = 0; axis < 2; axis += hn::MaxLanes(pair)) {
                    const auto push = hn::Load(pair, &blows.pushes[2 * lane + axis]);
                    hn::StoreU(hn::LoadU(pair, pushes + a + axis) + push, pair, pushes + a + axis);
                    hn::StoreU(hn::LoadU(pair, pushes + b + axis) - push, pair, pushes + b + axis);
                }
                if constexpr (slides) {
                    twists[a / blockWords] += blows.twistA[lane];
                    twists[b / blockWords] += blows.twistB[lane];
                }
            }
        }
}

void exertAll(const BatchSet& seated, Change change, Vec2* pushes, double* twists) {
    seated.sliding.empty() ? exertEach<false>(seated, change, &pushes->x, twists)
                           : exertEach<true>(seated, change, &pushes->x, twists);
}

Exertion sumExertion(const BatchSet& seated) {
    const Floats tag;
    // One of each for each lane of a batch, so that the order of additions is the same at any
    // width.
    alignas(32) Lanes<float> closings{};
    alignas(32) Lanes<float> targets{};
    alignas(32) Lanes<float> speeds{};
    for (std::size_t lane = 0; lane < batchLanes; lane += hn::Lanes(tag)) {
        const auto of = [&](const Lanes<float>& lanes)
                            HWY_ATTR { return hn::Load(tag, &lanes[lane]); };
        Vector closing = hn::Zero(tag);
        Vector target = closing;
        Vector fastest = closing;
        for (const Stretch stretch : seated.stretches)
            for (std::size_t index = stretch.firstBatch(); index < stretch.endBatch(); ++index) {
                const Batch& batch = seated.batches[index];
                const Vector impulse = of(batch.impulses.guess) + of(batch.impulses.change);
                const Vector speed = of(seated.closings[index].speed);
                closing += impulse * speed;
                target += impulse * of(batch.target);
                fastest = hn::IfThenElse(hn::And(impulse > hn::Zero(tag), speed > fastest), speed,
                                         fastest);
            }
        hn::Store(closing, tag, &closings[lane]);
        hn::Store(target, tag, &targets[lane]);
        hn::Store(fastest, tag, &speeds[lane]);
    }
    return {std::accumulate(closings.begin(), closings.end(), 0.0),
            std::accumulate(targets.begin(), targets.end(), 0.0), std::ranges::max(speeds)};
}

} // namespace
} // namespace carom::balls::step::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom::balls::step {

HWY_EXPORT(exertAll);
HWY_EXPORT(sumExertion);

void exert(const BatchSet& seated, Change change, Vec2* pushes, double* twists) {
    HWY_DYNAMIC_DISPATCH(exertAll)(seated, change, pushes, twists);
}

Exertion exertionOf(const BatchSet& seated) {
    return HWY_DYNAMIC_DISPATCH(sumExertion)(seated);
}

} // namespace carom::balls::step
#endif
