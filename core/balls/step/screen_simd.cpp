#include "core/balls/step/screen.h"

#include "core/balls/simd_targets.h"
#include "core/balls/step/pile_limits.h"

#include <algorithm>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/balls/step/screen_simd.cpp"
#include <hwy/foreach_target.h> // must come first

#include "core/balls/step/quads.h"

HWY_BEFORE_NAMESPACE();
namespace carom::balls::step::HWY_NAMESPACE {
namespace {

/// Not hn::Max, whose choice between two zeros depends on the processor.
HWY_INLINE Vector positivePart(Vector value) {
    return hn::IfThenElseZero(value > hn::Zero(Floats()), value);
}

HWY_INLINE Vector all(double value) {
    return hn::Set(Floats(), static_cast<float>(value));
}

/// As in a Screening.
struct Findings {
    hn::Mask<Floats> known, near, marked;
    Vector normalX, normalY, gap, depth, closing, closingAtEnd, slip;
    Vector rimA, rimB, radius;
};

HWY_INLINE Findings measure(const Sketch* sketches, const std::uint32_t* a,
                            const std::uint32_t* b) {
    constexpr std::size_t stride = sizeof(Sketch) / sizeof(float) / blockLanes;
    const auto [xA, yA, restXA, restYA] = gather<stride>(&sketches->x, a);
    const auto [xB, yB, restXB, restYB] = gather<stride>(&sketches->x, b);
    const Vector x = (xA - xB) + (restXA - restXB);
    const Vector y = (yA - yB) + (restYA - restYB);
    const Vector distance = hn::Sqrt(x * x + y * y);
    const Vector curvature = all(1) / distance;
    const Vector normalX = x * curvature;
    const Vector normalY = y * curvature;

    const auto [uA, vA, rimA, signedA] = gather<stride>(&sketches->velocityX, a);
    const auto [uB, vB, rimB, signedB] = gather<stride>(&sketches->velocityX, b);
    const Vector radiusA = hn::Abs(signedA);
    const Vector radiusB = hn::Abs(signedB);
    const Vector u = uA - uB;
    const Vector v = vA - vB;
    const Vector radius = hn::Min(radiusA, radiusB);
    const Vector gap = distance - (radiusA + radiusB);
    const Vector closing = hn::Neg(u * normalX + v * normalY);
    const Vector sliding = normalX * v - normalY * u;
    const Vector travel = hn::Abs(u) + hn::Abs(v);
    return {
        hn::And(hn::And(travel < radius, radius < distance), closing < all(harmlessDepth) * radius),
        gap - positivePart(closing) < all(nearGap) * radius + travel * all(0.5),
        signedA > all(0),
        normalX,
        normalY,
        gap,
        positivePart(hn::Neg(gap)) / radius,
        closing,
        positivePart(gap) + curvature * sliding * sliding * all(0.5),
        sliding - (rimA + rimB),
        rimA,
        rimB,
        radius};
}

void screenAll(Screening& contacts, std::size_t count, const Sketch* sketches) {
    const Floats tag;
    for (std::size_t at = 0; at < count; at += hn::Lanes(tag)) {
        const Findings found = measure(sketches, &contacts.a[at], &contacts.b[at]);
        const Vector verdict =
            hn::IfThenElse(found.known, hn::IfThenElseZero(found.near, all(Screening::Near)),
                           all(Screening::Unknown));
        const hn::RebindToSigned<Floats> whole;
        hn::Store(hn::ConvertTo(whole, verdict), whole, &contacts.verdict[at]);
        hn::Store(found.normalX, tag, &contacts.normalX[at]);
        hn::Store(found.normalY, tag, &contacts.normalY[at]);
        hn::Store(found.gap, tag, &contacts.gap[at]);
        hn::Store(found.depth, tag, &contacts.depth[at]);
        hn::Store(found.closing, tag, &contacts.closing[at]);
        hn::Store(found.closingAtEnd, tag, &contacts.closingAtEnd[at]);
        hn::Store(found.slip, tag, &contacts.slip[at]);
    }
}

/// One of each for each lane of a batch, so that the order of additions is the same at any width.
struct alignas(32) LaneOverlaps {
    Lanes<float> deepest{};
    Lanes<float> work{};
};

/// Those of a batch's contacts, from that lane on. Returns which of them stay.
HWY_INLINE hn::Mask<Floats> reviewLanes(const BatchSet& seated, std::size_t index, std::size_t lane,
                                        const Sketch* sketches, Vector factor, LaneOverlaps& sums) {
    const Floats tag;
    Batch& batch = seated.batches[index];
    const auto of = [&](const Lanes<float>& lanes) HWY_ATTR { return hn::Load(tag, &lanes[lane]); };
    const Findings found = measure(sketches, &batch.a[lane], &batch.b[lane]);
    const auto guessOf = [&](const Impulses& last)
                             HWY_ATTR { return (of(last.guess) + of(last.change)) * factor; };
    const Vector load = guessOf(batch.impulses);
    const auto stays =
        hn::And(hn::And(found.known, found.marked), hn::Or(found.near, load > hn::Zero(tag)));
    const auto kept = [&](Vector value) HWY_ATTR { return hn::IfThenElseZero(stays, value); };
    const auto set = [&](Lanes<float>& lanes, Vector value)
                         HWY_ATTR { hn::Store(value, tag, &lanes[lane]); };
    const auto start = [&](Impulses& impulses, Vector guess) HWY_ATTR {
        set(impulses.change, hn::Zero(tag));
        set(impulses.previous, hn::Zero(tag));
        set(impulses.guess, guess);
    };
    const auto resist = [&](ResistanceBatch& row, Vector speed) HWY_ATTR {
        start(row.impulses, guessOf(row.impulses));
        set(row.speed, kept(speed));
    };

    start(batch.impulses, load);
    set(batch.normalX, kept(found.normalX));
    set(batch.normalY, kept(found.normalY));
    set(batch.target, kept(hn::Neg(found.closingAtEnd)));
    set(seated.closings[index].speed, kept(found.closing));
    if (!seated.sliding.empty())
        resist(seated.sliding[index], found.slip);
    if (!seated.rolling.empty()) {
        ResistanceBatch& rolling = seated.rolling[index];
        resist(rolling, of(rolling.a) * found.rimA + of(rolling.b) * found.rimB);
    }
    set(sums.deepest, hn::Max(of(sums.deepest), kept(found.depth)));
    set(sums.work, of(sums.work) + kept(positivePart(hn::Neg(found.gap)) * load));
    return stays;
}

Overlapping reviewAll(const BatchSet seated, const Sketch* sketches, float factor,
                      std::vector<Seat>& doubtful) {
    const Floats tag;
    LaneOverlaps sums;
    for (const Stretch stretch : seated.stretches)
        for (std::size_t seat = stretch.first; seat < stretch.endBatch() * batchLanes;
             seat += hn::Lanes(tag)) {
            const auto stays = reviewLanes(seated, seat / batchLanes, seat % batchLanes, sketches,
                                           hn::Set(tag, factor), sums);
            if (hn::AllTrue(tag, stays)) [[likely]]
                continue;
            alignas(32) Lanes<float> staying{};
            hn::Store(hn::IfThenElseZero(stays, all(1)), tag, staying.data());
            for (std::size_t lane = 0; lane < hn::Lanes(tag) && seat + lane < stretch.end; ++lane)
                if (staying[lane] == 0)
                    doubtful.push_back(static_cast<Seat>(seat + lane));
        }
    return {std::ranges::max(sums.deepest),
            std::accumulate(sums.work.begin(), sums.work.end(), 0.0)};
}

void aimAll(const BatchSet seated, const Sketch* sketches, float tolerated) {
    const Floats tag;
    for (const Stretch stretch : seated.stretches)
        for (std::size_t seat = stretch.first; seat < stretch.endBatch() * batchLanes;
             seat += hn::Lanes(tag)) {
            Batch& batch = seated.batches[seat / batchLanes];
            const std::size_t lane = seat % batchLanes;
            const Findings found = measure(sketches, &batch.a[lane], &batch.b[lane]);
            const auto set = [&](Lanes<float>& lanes, Vector value) HWY_ATTR {
                hn::Store(hn::IfThenElseZero(found.known, value), tag, &lanes[lane]);
            };
            set(batch.normalX, found.normalX);
            set(batch.normalY, found.normalY);
            set(batch.target,
                positivePart(hn::Neg(found.gap) - hn::Set(tag, tolerated) * found.radius) -
                    positivePart(found.gap));
        }
}

} // namespace
} // namespace carom::balls::step::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom::balls::step {

HWY_EXPORT(screenAll);
HWY_EXPORT(reviewAll);
HWY_EXPORT(aimAll);

void screen(Screening& contacts, std::size_t count, const Sketch* sketches) {
    HWY_DYNAMIC_DISPATCH(screenAll)(contacts, count, sketches);
}

Overlapping review(const BatchSet& seated, const Sketch* sketches, float factor,
                   std::vector<Seat>& doubtful) {
    return HWY_DYNAMIC_DISPATCH(reviewAll)(seated, sketches, factor, doubtful);
}

void aimAtShifts(const BatchSet& seated, const Sketch* sketches, float tolerated) {
    HWY_DYNAMIC_DISPATCH(aimAll)(seated, sketches, tolerated);
}

} // namespace carom::balls::step
#endif
