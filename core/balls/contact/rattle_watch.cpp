#include "core/balls/contact/rattle_watch.h"

#include "core/balls/memory.h"

namespace carom::balls {
namespace {

/// A flight shorter than this, in radii, is cramped. Elastic balls keep what room they have, so
/// only a true jam stops them. Inelastic ones with this little are about to lose the rest.
constexpr double elasticCrampedRadii = 1e-5;
constexpr double inelasticCrampedRadii = 3e-3;

/// A burst's speeds fall as exp(−damping / 2), so one that is this damped has nothing left.
constexpr double collapseDamping = 64;
/// A collapse has reached its limit when the closing speed is down to this share of what it was.
constexpr double convergedShare = 1e-13;

/// A streak this long is a jam, unless the masses explain it: a light ball between a heavy one and
/// a wall needs π √(M/m) collisions to turn it round.
constexpr double jamLength = 4000;
constexpr double burstAllowance = 8;

} // namespace

RattleWatch::RattleWatch(const World& world)
    : crampedRadii_(isInelastic(world) || isRough(world) ? inelasticCrampedRadii
                                                         : elasticCrampedRadii),
      streaks_(world.balls.size()) {
    double lightest = never;
    double heaviest = 0;
    for (const Ball& ball : world.balls) {
        if (ball.fixed)
            continue;
        lightest = std::min(lightest, ball.mass);
        heaviest = std::max(heaviest, ball.mass);
    }
    for (const Piston& piston : world.pistons)
        heaviest = std::max(heaviest, piston.mass.value_or(0));
    longestStreak_ = jamLength + burstAllowance * std::sqrt(heaviest / lightest);
}

RattleWatch::Verdict RattleWatch::observeCramped(const Hit& hit) {
    constexpr std::uint32_t noSurface = std::numeric_limits<std::uint32_t>::max();
    Streak& streak = streaks_[hit.rank];
    if (streak.count + 1 != hit.count)
        streak = {};
    const bool hop = streak.length > 0 && hit.surface && hit.surface->index == streak.surface &&
                     hit.flightTime > 0;
    streak.count = hit.count;
    streak.surface = hit.surface ? hit.surface->index : noSurface;
    if (hop)
        return Verdict::Free;
    ++streak.length;
    streak.damping += hit.damping;
    constexpr double fastestFloat = std::numeric_limits<float>::max();
    streak.peakSpeed =
        std::max(streak.peakSpeed, static_cast<float>(std::min(hit.closingSpeed, fastestFloat)));

    const bool converged =
        streak.damping > 0 && streak.length > 2 &&
        hit.closingSpeed <= convergedShare * std::max<double>(streak.peakSpeed, hit.speed);
    if (converged || streak.damping > collapseDamping)
        return Verdict::Collapse;
    return streak.length > longestStreak_ ? Verdict::Jam : Verdict::Free;
}

std::size_t RattleWatch::bytes() const {
    return bytesOf(streaks_);
}

} // namespace carom::balls
