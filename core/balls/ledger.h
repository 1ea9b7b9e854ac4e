#pragma once

#include "core/model/vec2.h"

#include <cstdint>
#include <optional>

namespace carom::balls {

struct World;

/// The sums that a run keeps from its start. Engines add to them as things happen, so they never
/// depend on when anybody looked.
struct Ledger {
    double energyInitial = 0; ///< J
    /// J that restitution and drag took, less what wind, flocking and the user put in. Summed from
    /// impacts and forces, never taken as the remainder.
    double energyLost = 0;
    double peakKinetic = 0; ///< J
    /// Σ mass × (unwrapped position − position), kg m. It keeps potential energy continuous when a
    /// ball crosses a wrapped edge.
    Vec2 wrappedMoment;
    /// ∫ temperature dt. Temperature is kinetic energy per moving ball, in the centre-of-mass frame
    /// when edges wrap.
    double temperatureIntegral = 0;
    /// ∫ pressure dt. With walls: their impulses over the perimeter. With wrapped edges:
    /// (N ∫ temperature dt + ½ Σ impulse × centre distance) / area. Unused with open edges.
    double pressureIntegral = 0;
    std::uint64_t steps = 0; ///< fixed time steps taken
    /// s: when the step engine first met more collisions than its bounded work could take.
    std::optional<double> overrunSince;

    bool operator==(const Ledger&) const = default;
};

/// Sums over the moving balls, all from one pass. The functions below each give one of them.
struct Totals {
    std::size_t moving = 0;
    double kinetic = 0;
    double potential = 0;
    Vec2 momentum;
    double temperature = 0;
    double driftScale = 0;
    double energyDrift = 0;
};
Totals totalsOf(const World& world);

double kineticEnergy(const World& world);
/// −Σ m g·x, with x unwrapped.
double potentialEnergy(const World& world);
Vec2 momentum(const World& world);
/// As Ledger::temperatureIntegral defines it; NaN without a moving ball.
double temperature(const World& world);
/// The larger of the peak kinetic energy and Σ m g r, in J.
double driftScale(const World& world);
/// (energy + lost − initial) / scale: the numerical error alone. Zero when the scale is.
double energyDrift(const World& world);

/// Starts the ledger from the world's present energy.
void openLedger(World& world);

} // namespace carom::balls
