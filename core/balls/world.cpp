#include "core/balls/world.h"

#include <algorithm>
#include <limits>

namespace carom::balls {
namespace {

/// The sum of `term` over the moving balls, compensated (Neumaier) so that a million terms do not
/// add an error of their own to the drift.
template <class Term>
double sumOverMoving(const World& world, Term term) {
    double sum = 0;
    double correction = 0;
    for (const Ball& ball : world.balls) {
        if (ball.fixed)
            continue;
        const double value = term(ball);
        const double next = sum + value;
        correction +=
            std::abs(sum) >= std::abs(value) ? (sum - next) + value : (value - next) + sum;
        sum = next;
    }
    return sum + correction;
}

double scaleGiven(const World& world, double kinetic) {
    const double gravity = length(world.conditions.forces.gravity.value());
    const double resting =
        gravity * sumOverMoving(world, [](const Ball& ball) { return ball.mass * ball.radius; });
    return std::max({world.ledger.peakKinetic, kinetic, resting});
}

} // namespace

const Ball* World::find(BallId id) const {
    const auto found = std::ranges::lower_bound(balls, id, {}, &Ball::id);
    return found != balls.end() && found->id == id ? &*found : nullptr;
}

double kineticEnergy(const World& world) {
    return sumOverMoving(world, [](const Ball& ball) {
        return 0.5 * ball.mass * dot(ball.velocity, ball.velocity);
    });
}

double potentialEnergy(const World& world) {
    const Vec2 gravity = world.conditions.forces.gravity.value();
    return sumOverMoving(
               world, [&](const Ball& ball) { return -ball.mass * dot(gravity, ball.position); }) -
           dot(gravity, world.ledger.wrappedMoment);
}

Vec2 momentum(const World& world) {
    return {sumOverMoving(world, [](const Ball& ball) { return ball.mass * ball.velocity.x; }),
            sumOverMoving(world, [](const Ball& ball) { return ball.mass * ball.velocity.y; })};
}

double temperature(const World& world) {
    const auto moving = std::ranges::count(world.balls, false, &Ball::fixed);
    if (moving == 0)
        return std::numeric_limits<double>::quiet_NaN();
    double kinetic = kineticEnergy(world);
    if (world.box.edges == Edges::Wrap) {
        const Vec2 total = momentum(world);
        kinetic -= dot(total, total) /
                   (2 * sumOverMoving(world, [](const Ball& ball) { return ball.mass; }));
    }
    return std::max(0.0, kinetic) / static_cast<double>(moving);
}

double driftScale(const World& world) {
    return scaleGiven(world, kineticEnergy(world));
}

double energyDrift(const World& world) {
    const double kinetic = kineticEnergy(world);
    const double scale = scaleGiven(world, kinetic);
    const Ledger& ledger = world.ledger;
    return scale == 0
               ? 0
               : (kinetic + potentialEnergy(world) + ledger.energyLost - ledger.energyInitial) /
                     scale;
}

void openLedger(World& world) {
    world.ledger = {};
    world.ledger.peakKinetic = kineticEnergy(world);
    world.ledger.energyInitial = world.ledger.peakKinetic + potentialEnergy(world);
}

} // namespace carom::balls
