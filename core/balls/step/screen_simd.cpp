#include "core/balls/step/screen.h"

#include "core/balls/simd_targets.h"
#include "core/balls/step/pile_limits.h"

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

void screenAll(Screening& contacts, std::size_t count, const Sketch* sketches) {
    const Floats tag;
    const auto all = [&](double value) HWY_ATTR { return hn::Set(tag, static_cast<float>(value)); };
    for (std::size_t at = 0; at < count; at += hn::Lanes(tag)) {
        const auto [xA, yA, restXA, restYA] = gather(&sketches->x, &contacts.a[at]);
        const auto [xB, yB, restXB, restYB] = gather(&sketches->x, &contacts.b[at]);
        const Vector x = (xA - xB) + (restXA - restXB);
        const Vector y = (yA - yB) + (restYA - restYB);
        const Vector distance = hn::Sqrt(x * x + y * y);
        const Vector curvature = all(1) / distance;
        const Vector normalX = x * curvature;
        const Vector normalY = y * curvature;

        const auto [uA, vA, rimA, radiusA] = gather(&sketches->velocityX, &contacts.a[at]);
        const auto [uB, vB, rimB, radiusB] = gather(&sketches->velocityX, &contacts.b[at]);
        const Vector u = uA - uB;
        const Vector v = vA - vB;
        const Vector radius = hn::Min(radiusA, radiusB);
        const Vector gap = distance - (radiusA + radiusB);
        const Vector closing = hn::Neg(u * normalX + v * normalY);
        const Vector sliding = normalX * v - normalY * u;
        const Vector travel = hn::Abs(u) + hn::Abs(v);

        const auto known = hn::And(hn::And(travel < radius, radius < distance),
                                   closing < all(harmlessDepth) * radius);
        const auto near = gap - positivePart(closing) < all(nearGap) * radius + travel * all(0.5);
        const Vector verdict = hn::IfThenElse(known, hn::IfThenElseZero(near, all(Screening::Near)),
                                              all(Screening::Unknown));
        const hn::RebindToSigned<Floats> whole;
        hn::Store(hn::ConvertTo(whole, verdict), whole, &contacts.verdict[at]);
        hn::Store(normalX, tag, &contacts.normalX[at]);
        hn::Store(normalY, tag, &contacts.normalY[at]);
        hn::Store(gap, tag, &contacts.gap[at]);
        hn::Store(positivePart(hn::Neg(gap)) / radius, tag, &contacts.depth[at]);
        hn::Store(closing, tag, &contacts.closing[at]);
        hn::Store(positivePart(gap) + curvature * sliding * sliding * all(0.5), tag,
                  &contacts.closingAtEnd[at]);
        hn::Store(sliding - (rimA + rimB), tag, &contacts.slip[at]);
    }
}

} // namespace
} // namespace carom::balls::step::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom::balls::step {

HWY_EXPORT(screenAll);

void screen(Screening& contacts, std::size_t count, const Sketch* sketches) {
    HWY_DYNAMIC_DISPATCH(screenAll)(contacts, count, sketches);
}

} // namespace carom::balls::step
#endif
