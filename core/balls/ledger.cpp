#include "core/balls/ledger.h"

#include "core/balls/contact/rotor.h"
#include "core/balls/links.h"

#include <algorithm>
#include <limits>

namespace carom::balls {
namespace {

/// Sums halves, so that a million terms do not add an error of their own to the drift.
Moments pairwiseSum(std::span<const Ball> balls,
                    const std::function<void(std::span<const Ball>)>& alongside) {
    constexpr std::size_t fewEnough = 16;
    Moments sum;
    if (balls.size() > fewEnough) {
        sum = pairwiseSum(balls.first(balls.size() / 2), alongside);
        return sum += pairwiseSum(balls.subspan(balls.size() / 2), alongside);
    }
    for (const Ball& ball : balls)
        if (!ball.fixed)
            sum += Moments::of(ball.mass, ball.radius, ball.position, ball.velocity,
                               Rotor::of(ball).energy(ball.mass));
    if (alongside)
        alongside(balls);
    return sum;
}

} // namespace

void Ledger::addSums(const Ledger& part) {
    lost += part.lost;
    pressureIntegral += part.pressureIntegral;
    for (std::size_t side = 0; side < sideImpulses.size(); ++side)
        sideImpulses[side] += part.sideImpulses[side];
    pistonForce.pending += part.pistonForce.pending;
}

Moments momentsOf(const World& world, const std::function<void(std::span<const Ball>)>& alongside) {
    Moments moments = pairwiseSum(world.balls, alongside);
    moments.stored = elasticEnergy(world);
    for (const Piston& piston : world.pistons) {
        const double mass = piston.mass.value_or(0);
        moments.pistonKinetic += 0.5 * mass * piston.velocity * piston.velocity;
        moments.stored -= mass * componentOf(world.conditions.forces.gravity.value(), piston.axis) *
                          piston.position;
    }
    return moments;
}

Gauge::Gauge(const World& world)
    : Gauge(world, static_cast<double>(std::ranges::count(world.balls, false, &Ball::fixed))) {}

Gauge::Gauge(const World& world, double moving)
    : leavesOutBulk_(moving == static_cast<double>(world.balls.size()) && world.isUnbounded()),
      count_(moving), perimeter_(2 * (world.box.size().x + world.box.size().y)),
      perArea_(world.box.edges == Edges::Wrap ? 1 / (world.box.size().x * world.box.size().y) : 0) {
}

double Gauge::temperature(double inner, double bulk) const {
    const double sharers = leavesOutBulk_ ? count_ - 1 : count_;
    return sharers > 0 ? std::max(0.0, leavesOutBulk_ ? inner : inner + bulk) / sharers
                       : std::numeric_limits<double>::quiet_NaN();
}

void Gauge::bookTime(Ledger& ledger, double meanTemperature, double seconds) const {
    if (std::isnan(meanTemperature))
        return;
    ledger.temperatureIntegral += meanTemperature * seconds;
    ledger.pressureIntegral += count_ * meanTemperature * seconds * perArea_;
}

Energies::Energies(const Moments& moments, const Ledger& ledger, Vec2 gravity)
    : kinetic(moments.kinetic + moments.rotational + moments.pistonKinetic),
      potential(moments.stored - dot(gravity, moments.moment + ledger.wrappedMoment)),
      error(kinetic + potential + ledger.lost.total() - ledger.energyInitial),
      scale(std::max({ledger.peakKinetic, kinetic, length(gravity) * moments.massTimesRadius})) {}

Energies::Energies(const World& world)
    : Energies(momentsOf(world), world.ledger, world.conditions.forces.gravity.value()) {}

void Energies::bookPeaks(Ledger& ledger) const {
    ledger.peakKinetic = std::max(ledger.peakKinetic, kinetic);
    ledger.peakError = std::max(ledger.peakError, std::abs(error));
}

double kineticEnergy(const World& world) {
    return Energies(world).kinetic;
}

double potentialEnergy(const World& world) {
    return Energies(world).potential;
}

Vec2 momentum(const World& world) {
    return momentsOf(world).momentum;
}

double temperature(const World& world) {
    const Moments moments = momentsOf(world);
    return Gauge(world, moments.count).temperature(moments);
}

double driftScale(const World& world) {
    return Energies(world).scale;
}

double energyDrift(const World& world) {
    return Energies(world).drift();
}

void openLedger(World& world) {
    world.ledger = {};
    const Energies energies(world);
    world.ledger.peakKinetic = energies.kinetic;
    world.ledger.energyInitial = energies.kinetic + energies.potential;
}

} // namespace carom::balls
