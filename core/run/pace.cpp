#include "core/run/pace.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

/// At normal speed, all of a run's collisions are spread over this many seconds of watching...
constexpr long secondsForAll = 10;
/// ...unless that makes fewer than this many a second.
constexpr long leastRate = 6;
/// With more collisions than this in a frame, nobody sees where between two of them it falls.
constexpr long mostInterpolated = 100;

/// None if the collision never comes, or is more than a slice away.
std::optional<Rational> timeOfCollision(Engine& probe, const Integer& count) {
    probe.advance(Goal::atCollision(count), {});
    const Place place = probe.place();
    return place.collisions == count ? std::optional(place.time) : std::nullopt;
}

} // namespace

Goal Pacer::next(const Run& run, Pace pace, double seconds, const std::optional<Integer>& total) {
    const Place here = run.place();
    const Rational watched(pace.speed * seconds);
    const Rational limit = here.time + watched;
    if (!pace.followAction || !run.description().comesToAnEnd)
        return Goal::atTime(limit);

    // Without a total (a collapse, or a proof still under way), the rate grows with the count.
    const Integer count = total.value_or(secondsForAll * here.collisions);
    const Rational allowed = watched * std::max<Integer>(count / secondsForAll, leastRate);
    if (allowed > mostInterpolated)
        return {limit, Integer(here.collisions + Integer(allowed))};

    const double creditBefore = credit_;
    credit_ += allowed.get_d();
    const double whole = std::floor(credit_);
    const Integer last = here.collisions + Integer(whole);
    const std::unique_ptr<Engine> probe = run.engine().clone();
    const std::optional<Rational> from = whole == 0 ? here.time : timeOfCollision(*probe, last);
    if (!from || *from > limit) {
        credit_ =
            1; // the collision is still ahead at the ordinary pace, and need not wait its turn
        return {limit, last};
    }
    credit_ -= whole;
    const std::optional<Rational> to = timeOfCollision(*probe, last + 1);
    if (!to)
        return {limit, last};
    const Rational share(whole == 0 ? allowed.get_d() / (1 - creditBefore) : credit_);
    return {std::min<Rational>(limit, *from + (*to - *from) * share), last};
}

} // namespace carom
