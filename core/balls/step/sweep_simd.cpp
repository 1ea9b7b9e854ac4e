#include "core/balls/step/sweep.h"

#include "core/balls/simd_targets.h"

#include <algorithm>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/balls/step/sweep_simd.cpp"
#include <hwy/foreach_target.h> // must come first

#include "core/balls/step/quads.h"

HWY_BEFORE_NAMESPACE();
namespace carom::balls::step::HWY_NAMESPACE {
namespace {

template <class Values>
HWY_INLINE Values carriedOn(Values now, Values before, Values momentum) {
    return now + momentum * (now - before);
}

HWY_INLINE void accumulate(float& sums, Vector term) {
    hn::Store(hn::Load(Floats(), &sums) + term, Floats(), &sums);
}

void extrapolateAll(std::span<const Motion> last, std::span<Motion> motions, float momentum) {
    const hn::CappedTag<float, extrapolatedAtOnce * blockLanes> tag;
    const float* from = &last.data()->x;
    float* to = &motions.data()->x;
    for (std::size_t at = 0; at < motions.size() * blockLanes; at += hn::Lanes(tag))
        hn::StoreU(
            carriedOn(hn::LoadU(tag, from + at), hn::LoadU(tag, to + at), hn::Set(tag, momentum)),
            tag, to + at);
}

/// One sum for each lane of a batch, so that the order of additions is the same at any width.
struct alignas(32) LaneSums {
    Lanes<float> residuals{};
    Lanes<float> progresses{};
};

/// The Motions of a vector's worth of contacts.
struct Ends {
    Quad a, b;
};

/// Solves those of a batch's contacts, from that lane on.
template <bool slides, bool rolls>
HWY_INLINE Ends relax(const BatchSet& work, std::size_t index, std::size_t lane, const Ends& ends,
                      SweepFactors factors, LaneSums& sums) {
    const Floats tag;
    const Vector momentum = hn::Set(tag, factors.momentum);
    const Vector relaxation = hn::Set(tag, factors.relaxation); // dividing this waits for no speed
    const Vector softness = hn::Set(tag, factors.softness);
    const auto of = [&](const Lanes<float>& lanes) HWY_ATTR { return hn::Load(tag, &lanes[lane]); };
    Batch& batch = work.batches[index];
    const auto [xA, yA, startRimA, inverseMassA] = ends.a;
    const auto [xB, yB, startRimB, inverseMassB] = ends.b;
    const Vector inverseMass = inverseMassA + inverseMassB;
    // Moves a change on by its momentum, and then to `next` of that. Returns the second step.
    const auto update = [&](Impulses& impulses, const auto& next) HWY_ATTR {
        const Vector old = of(impulses.change);
        const Vector applied = carriedOn(old, of(impulses.previous), momentum);
        const Vector change = next(applied);
        const Vector correction = change - applied;
        hn::Store(old, tag, &impulses.previous[lane]);
        hn::Store(change, tag, &impulses.change[lane]);
        const Vector speed = correction * inverseMass;
        accumulate(sums.residuals[lane], speed * speed);
        accumulate(sums.progresses[lane], speed * ((change - old) * inverseMass));
        return correction;
    };

    const Vector normalX = of(batch.normalX);
    const Vector normalY = of(batch.normalY);
    const Vector relativeX = xA - xB;
    const Vector relativeY = yA - yB;
    const Vector shortfall = of(batch.target) - (normalX * relativeX + normalY * relativeY);
    const Vector guess = of(batch.impulses.guess);
    const Vector push = update(batch.impulses, [&](Vector applied) HWY_ATTR {
        const Vector eased = slides ? applied : applied - (guess + applied) * softness;
        return hn::Max(eased + shortfall * (relaxation / inverseMass), hn::Neg(guess));
    });
    Vector pushX = normalX * push;
    Vector pushY = normalY * push;

    Vector rimA = startRimA;
    Vector rimB = startRimB;
    if constexpr (slides) {
        const Vector load = guess + of(batch.impulses.change);
        const auto resist = [&](ResistanceBatch& row, Vector stopping) HWY_ATTR {
            return update(row.impulses, [&](Vector applied) HWY_ATTR {
                const Vector limit = of(row.coefficient) * load;
                const Vector first = of(row.impulses.guess);
                return hn::Min(hn::Max(applied - stopping, hn::Neg(limit + first)), limit - first);
            });
        };
        ResistanceBatch& sliding = work.sliding[index];
        const Vector spinA = of(sliding.a);
        const Vector spinB = of(sliding.b);
        const Vector slip = normalX * relativeY - normalY * relativeX - (rimA + rimB);
        const Vector rub = resist(sliding, slip * (relaxation / (inverseMass + (spinA + spinB))));
        pushX -= normalY * rub;
        pushY += normalX * rub;
        rimA -= spinA * rub;
        rimB -= spinB * rub;
        if constexpr (rolls) {
            ResistanceBatch& rolling = work.rolling[index];
            const Vector leverA = of(rolling.a);
            const Vector leverB = of(rolling.b);
            const Vector torque =
                resist(rolling, (leverA * rimA + leverB * rimB) /
                                    (spinA * leverA * leverA + spinB * leverB * leverB));
            rimA += spinA * leverA * torque;
            rimB += spinB * leverB * torque;
        }
    }
    return {{xA + pushX * inverseMassA, yA + pushY * inverseMassA, rimA, inverseMassA},
            {xB - pushX * inverseMassB, yB - pushY * inverseMassB, rimB, inverseMassB}};
}

/// This must be inlined. At -O2 GCC 12 may rewrite the loop's addresses from a null base, conclude
/// that the function does nothing, and drop the call.
template <bool slides, bool rolls>
HWY_INLINE HWY_FLATTEN SweepSums sweepEach(const BatchSet work, float* motions,
                                           SweepFactors factors) {
    const Floats tag;
    LaneSums sums;
    const auto load = [&](std::size_t index, std::size_t lane) HWY_ATTR {
        const Batch& batch = work.batches[index];
        return Ends{gather(motions, &batch.a[lane]), gather(motions, &batch.b[lane])};
    };
    const auto store = [&](std::size_t index, std::size_t lane, const Ends& ends) HWY_ATTR {
        const Batch& batch = work.batches[index];
        if constexpr (slides) {
            scatter(ends.a, motions, &batch.a[lane]);
            scatter(ends.b, motions, &batch.b[lane]);
        } else {
            scatter(ends.a.first, ends.a.second, motions, &batch.a[lane]);
            scatter(ends.b.first, ends.b.second, motions, &batch.b[lane]);
        }
    };
    for (const Stretch stretch : work.stretches)
        for (std::size_t lane = 0; lane < batchLanes; lane += hn::Lanes(tag)) {
            const std::size_t begin = stretch.firstBatch();
            const std::size_t end = stretch.endBatch();
            // Each batch is fetched while the last is still being solved.
            Ends next = load(begin, lane);
            for (std::size_t index = begin; index < end; ++index) {
                const Ends solved = relax<slides, rolls>(work, index, lane, next, factors, sums);
                next = load(std::min<std::size_t>(index + 1, end - 1), lane);
                store(index, lane, solved);
            }
        }
    return {std::accumulate(sums.residuals.begin(), sums.residuals.end(), 0.0),
            std::accumulate(sums.progresses.begin(), sums.progresses.end(), 0.0)};
}

SweepSums sweepAll(const BatchSet& work, Motion* motions, SweepFactors factors) {
    if (work.sliding.empty())
        return sweepEach<false, false>(work, &motions->x, factors);
    return work.rolling.empty() ? sweepEach<true, false>(work, &motions->x, factors)
                                : sweepEach<true, true>(work, &motions->x, factors);
}

} // namespace
} // namespace carom::balls::step::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom::balls::step {

HWY_EXPORT(extrapolateAll);
HWY_EXPORT(sweepAll);

void extrapolate(std::span<const Motion> last, std::span<Motion> motions, float momentum) {
    HWY_DYNAMIC_DISPATCH(extrapolateAll)(last, motions, momentum);
}

SweepSums sweep(const BatchSet& work, Motion* motions, SweepFactors factors) {
    return HWY_DYNAMIC_DISPATCH(sweepAll)(work, motions, factors);
}

} // namespace carom::balls::step
#endif
