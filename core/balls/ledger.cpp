#include "core/balls/ledger.h"

#include "core/balls/world.h"

#include <algorithm>
#include <limits>

namespace carom::balls {
namespace {

/// Keeps what each addition rounds away (Knuth's two-sum), so that a million terms do not add an
/// error of their own to the drift.
class CompensatedSum {
public:
    void add(double term) {
        const double next = sum_ + term;
        const double taken = next - sum_;
        correction_ += (sum_ - (next - taken)) + (term - taken);
        sum_ = next;
    }
    [[nodiscard]] double value() const { return sum_ + correction_; }

private:
    double sum_ = 0;
    double correction_ = 0;
};

} // namespace

Totals totalsOf(const World& world) {
    const Vec2 gravity = world.conditions.forces.gravity.value();
    Totals totals;
    CompensatedSum kinetic, potential, momentumX, momentumY;
    double mass = 0;
    double massTimesRadius = 0;
    for (const Ball& ball : world.balls) {
        if (ball.fixed)
            continue;
        ++totals.moving;
        kinetic.add(0.5 * ball.mass * dot(ball.velocity, ball.velocity));
        potential.add(-ball.mass * dot(gravity, ball.position));
        momentumX.add(ball.mass * ball.velocity.x);
        momentumY.add(ball.mass * ball.velocity.y);
        mass += ball.mass;
        massTimesRadius += ball.mass * ball.radius;
    }

    const Ledger& ledger = world.ledger;
    totals.kinetic = kinetic.value();
    totals.potential = potential.value() - dot(gravity, ledger.wrappedMoment);
    totals.momentum = {momentumX.value(), momentumY.value()};
    const double ofCentre =
        world.box.edges == Edges::Wrap ? dot(totals.momentum, totals.momentum) / (2 * mass) : 0;
    totals.temperature = totals.moving == 0 ? std::numeric_limits<double>::quiet_NaN()
                                            : std::max(0.0, totals.kinetic - ofCentre) /
                                                  static_cast<double>(totals.moving);
    totals.driftScale =
        std::max({ledger.peakKinetic, totals.kinetic, length(gravity) * massTimesRadius});
    if (totals.driftScale != 0)
        totals.energyDrift =
            (totals.kinetic + totals.potential + ledger.energyLost - ledger.energyInitial) /
            totals.driftScale;
    return totals;
}

double kineticEnergy(const World& world) {
    return totalsOf(world).kinetic;
}

double potentialEnergy(const World& world) {
    return totalsOf(world).potential;
}

Vec2 momentum(const World& world) {
    return totalsOf(world).momentum;
}

double temperature(const World& world) {
    return totalsOf(world).temperature;
}

double driftScale(const World& world) {
    return totalsOf(world).driftScale;
}

double energyDrift(const World& world) {
    return totalsOf(world).energyDrift;
}

void openLedger(World& world) {
    world.ledger = {};
    world.ledger.peakKinetic = kineticEnergy(world);
    world.ledger.energyInitial = world.ledger.peakKinetic + potentialEnergy(world);
}

} // namespace carom::balls
