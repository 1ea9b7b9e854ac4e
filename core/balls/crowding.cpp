#include "core/balls/crowding.h"

#include "core/balls/disc_index.h"
#include "core/model/error.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace carom::balls {
namespace {

/// A pile has about three touching pairs for each ball.
constexpr std::size_t overlapsPerBall = 10;
constexpr std::size_t spareOverlaps = 100'000;
/// Boids in one another's range. A step takes about a second at this many.
constexpr double mostSightings = 1e8;

/// An estimate: each boid sees those in its square of a grid, which is as large as its view.
double sightings(const World& world, double range) {
    const double side = range * std::sqrt(std::numbers::pi);
    std::vector<std::pair<double, double>> squares;
    squares.reserve(world.balls.size());
    for (const Ball& ball : world.balls)
        squares.emplace_back(std::floor(ball.position.x / side),
                             std::floor(ball.position.y / side));
    std::ranges::sort(squares);
    double total = 0;
    for (auto first = squares.begin(); first != squares.end();) {
        const auto end = std::upper_bound(first, squares.end(), *first);
        const auto count = static_cast<double>(end - first);
        total += count * (count - 1);
        first = end;
    }
    return total;
}

} // namespace

void checkOverlapCount(const World& world) {
    const std::size_t most = spareOverlaps + overlapsPerBall * world.balls.size();
    std::size_t overlaps = 0;
    DiscIndex earlier(world.box);
    for (const Ball& ball : world.balls) {
        const bool tooMany =
            earlier.anyNear(ball.position, ball.radius, [&](std::size_t index, Vec2 shift) {
                const Ball& other = world.balls[index];
                const Vec2 apart = ball.position + shift - other.position;
                const double reach = ball.radius + other.radius;
                return dot(apart, apart) < reach * reach && ++overlaps > most;
            });
        if (tooMany)
            throw InputError(say("by ball {} the overlapping pairs pass the limit of "
                                 "100,000 and 10 for each ball; spread the balls out",
                                 ball.id),
                             fmt::format("ball.{}.position", ball.id));
        earlier.add(ball.position, ball.radius);
    }
}

void checkFlockSize(const World& world, const Flock& flock) {
    const auto boids = static_cast<double>(world.balls.size());
    if (boids * boids <= mostSightings)
        return;
    if (const double total = sightings(world, flock.range.value()); total > mostSightings)
        throw InputError(say("flock.range is {} m, so each of {} boids sees about {:.0f} "
                             "others, past the limit of 10^8 in all; shorten the range",
                             flock.range.value(), world.balls.size(), total / boids),
                         "flock.range");
}

} // namespace carom::balls
