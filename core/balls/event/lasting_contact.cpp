#include "core/balls/event/lasting_contact.h"

#include "core/balls/event/contact_time.h"
#include "core/balls/event/memory.h"
#include "core/balls/event/surfaces.h"

namespace carom::balls::event {
namespace {

/// Hops that die away are summed as a series once a single hop as long as all of them would be this
/// low, in radii. Waiting longer would let the rounding of the height into the time.
constexpr double summedHopRadii = 1e-7;
/// A hop this low, in radii, is rest: there would be about a million of them each second.
constexpr double lowestHopRadii = 1e-11;

/// A flight shorter than this, in radii, is cramped. Elastic balls keep what room they have, so
/// only a true jam stops them. Inelastic ones with this little are about to lose the rest.
constexpr double elasticCrampedRadii = 1e-5;
constexpr double inelasticCrampedRadii = 3e-3;

/// A streak may last until all the balls together could have had about this many collisions, which
/// bounds the work that a pile takes to recognise, but within these limits for each ball.
constexpr double streakBudget = 200'000;
constexpr double shortestStreakLimit = 40;
constexpr double longestStreakLimit = 4000;
/// A light ball between a heavy one and a wall needs π √(M/m) collisions to turn it round.
constexpr double burstAllowance = 8;

/// A collapse has reached its limit when the closing speed is down to this share of what it was.
constexpr double convergedShare = 1e-13;

} // namespace

std::optional<double> timeToRest(const Body& body, double speed, double pressing,
                                 double restitution) {
    if (!(pressing > 0))
        return std::nullopt;
    const double height = speed * speed / (2 * pressing);
    const double loss = 1 - restitution;
    if (height < summedHopRadii * body.radius * loss * loss)
        return 2 * std::max(speed, 0.0) / (pressing * loss);
    if (height <= lowestHopRadii * body.radius + 4 * gapNoise(body.flight.position, body.radius))
        return 0;
    return std::nullopt;
}

RattleWatch::RattleWatch(const World& world)
    : inelastic_(world.conditions.restitution.bodies.value() < 1 ||
                 world.conditions.restitution.walls.value() < 1),
      crampedRadii_(inelastic_ ? inelasticCrampedRadii : elasticCrampedRadii),
      streaks_(world.balls.size()) {
    double lightest = never;
    double heaviest = 0;
    double moving = 0;
    for (const Ball& ball : world.balls) {
        if (ball.fixed)
            continue;
        lightest = std::min(lightest, ball.mass);
        heaviest = std::max(heaviest, ball.mass);
        ++moving;
    }
    longestStreak_ = std::clamp(streakBudget / moving, shortestStreakLimit, longestStreakLimit) +
                     burstAllowance * std::sqrt(heaviest / lightest);
}

RattleWatch::Verdict RattleWatch::observeCramped(const Body& body, const Impact& impact) {
    Streak& streak = streaks_[body.rank];
    if (streak.turns + 1 != body.turns)
        streak = {};
    const bool hop = streak.length > 0 && impact.surface == streak.surface && impact.flightTime > 0;
    streak.turns = body.turns;
    streak.surface = impact.surface.value_or(noSurface);
    if (hop)
        return Verdict::Free;
    ++streak.length;
    constexpr double fastestFloat = std::numeric_limits<float>::max();
    streak.peakSpeed =
        std::max(streak.peakSpeed, static_cast<float>(std::min(impact.closingSpeed, fastestFloat)));

    const double scale = std::max<double>(streak.peakSpeed, taxicab(body.flight.velocity));
    if (inelastic_ && streak.length > 2 && impact.closingSpeed <= convergedShare * scale)
        return Verdict::Collapse;
    if (streak.length > longestStreak_)
        return inelastic_ ? Verdict::Collapse : Verdict::Jam;
    return Verdict::Free;
}

std::size_t RattleWatch::bytes() const {
    return bytesOf(streaks_);
}

} // namespace carom::balls::event
