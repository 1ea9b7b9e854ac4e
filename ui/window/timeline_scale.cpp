#include "ui/window/timeline_scale.h"

#include <algorithm>

namespace carom::ui {
namespace {

constexpr int mostNotches = 2000; // about one for each pixel of a wide screen

/// `first`, doubled until it holds `reached`: so the knob travels, and seldom jumps back.
Rational doubledToHold(const Rational& first, const Rational& reached) {
    if (reached <= first)
        return first;
    const Rational ratio = reached / first;
    Integer below;
    mpz_cdiv_q(below.get_mpz_t(), ratio.get_num_mpz_t(), ratio.get_den_mpz_t());
    below -= 1;
    return first * (Integer(1) << mpz_sizeinbase(below.get_mpz_t(), 2));
}

Rational timeExtent(const Place& furthest, const std::optional<Report>& proved) {
    // A little past the last collision, so that the blocks can be seen to part.
    const Rational end = proved ? Rational(proved->time.exact() * Rational(5, 4)) : Rational(0);
    return doubledToHold(end > 0 ? Number::rounded(end, 2).exact() : Rational(10), furthest.time);
}

Integer collisionExtent(const Place& furthest, const std::optional<Report>& proved) {
    if (!proved)
        return furthest.collisions; // the next may never come
    constexpr int firstOfEndless = 100;
    return std::max(furthest.collisions, proved->collisions.value_or(firstOfEndless));
}

} // namespace

TimelineScale::TimelineScale(TimelineAxis axis, const Place& furthest,
                             const std::optional<Report>& proved)
    : axis_(axis),
      extent_(axis == TimelineAxis::Time ? timeExtent(furthest, proved)
                                         : Rational(collisionExtent(furthest, proved))),
      notches_(axis == TimelineAxis::Collisions && extent_ < mostNotches
                   ? static_cast<int>(extent_.get_num().get_si())
                   : mostNotches) {}

int TimelineScale::notchOf(const Place& place) const {
    if (extent_ == 0)
        return 0;
    const Rational at = axis_ == TimelineAxis::Time ? place.time : Rational(place.collisions);
    const Integer nearest(Rational(std::min(at, extent_) * notches_ / extent_ + Rational(1, 2)));
    return static_cast<int>(nearest.get_si());
}

Goal TimelineScale::goalAt(int notch) const {
    if (notch <= 0 || notches_ == 0)
        return Goal::at(Place{});
    const Rational at = extent_ * notch / notches_;
    return axis_ == TimelineAxis::Time ? Goal::atTime(at) : Goal::atCollision(Integer(at));
}

} // namespace carom::ui
