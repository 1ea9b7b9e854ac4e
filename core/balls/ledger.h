#pragma once

#include "core/balls/objects.h"
#include "core/model/vec2.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>

namespace carom::balls {

struct World;

/// J that left the balls, by cause; negative where energy came in. Each entry is summed from its
/// own law, and none is taken as the remainder.
struct Losses {
    double impacts = 0;
    double drag = 0; ///< with springs' damping, and less what the wind put in
    double flocking = 0;
    double edits = 0;
    double friction = 0; ///< in impacts, in sliding and in rolling
    double heat = 0;     ///< through thermal walls
    double work = 0;     ///< on driven pistons, and against loads

    [[nodiscard]] double total() const {
        return impacts + drag + flocking + edits + friction + heat + work;
    }
    Losses& operator+=(const Losses& other) {
        return *this = {impacts + other.impacts,   drag + other.drag,
                        flocking + other.flocking, edits + other.edits,
                        friction + other.friction, heat + other.heat,
                        work + other.work};
    }
    bool operator==(const Losses&) const = default;
};

/// The mean force of the latest impulses. Each new one makes the earlier ones count for less.
struct RecentForce {
    double impulse = 0; ///< N s
    double seconds = 0;
    double last = 0;    ///< s: the time of the latest
    double pending = 0; ///< N s from lasting contacts, which a sub-step adds as one

    /// It remembers about `memory` impulses.
    void add(double more, double time, double memory) {
        constexpr double leastMemory = 32;
        const double kept = 1 - 1 / std::max(memory, leastMemory);
        *this = {impulse * kept + more, seconds * kept + (time - last), time, pending};
    }
    /// N. It fades once the impulses have ceased. NaN at time 0.
    [[nodiscard]] double at(double time) const { return impulse / std::max(seconds, time - last); }
    bool operator==(const RecentForce&) const = default;
};

/// A driven piston that could go no further.
struct Halt {
    double time = 0; ///< s
    std::uint32_t piston = 0;
    bool crushing = true; ///< otherwise it reached the end of the box

    bool operator==(const Halt&) const = default;
};

/// The sums that a run keeps from its start. Engines add to them as things happen, so they never
/// depend on when anybody looked.
struct Ledger {
    double energyInitial = 0; ///< J
    Losses lost;
    double peakKinetic = 0; ///< J
    /// The largest error of the energy at the end of a time step, in J.
    double peakError = 0;
    /// Σ mass × (unwrapped position − position), kg m. It keeps potential energy continuous when a
    /// ball crosses a wrapped edge.
    Vec2 wrappedMoment;
    double temperatureIntegral = 0;          ///< ∫ temperature dt
    double pressureIntegral = 0;             ///< ∫ pressure dt
    std::array<double, 4> sideImpulses = {}; ///< N s that each side has taken, as in Box::sides
    /// On the first piston's lower face, or its upper if only that has balls.
    RecentForce pistonForce;
    std::uint64_t pairCollisions = 0; ///< those between two balls
    std::uint64_t steps = 0;          ///< fixed time steps taken
    double steppedTime = 0;           ///< s that were computed in time steps

    /// s: when a jam's endless collisions were first stopped.
    std::optional<double> jammedSince;
    /// s: a step that would suit the scene, if the one in use has been far too long.
    std::optional<double> fittingStep;
    std::optional<Halt> halt; ///< the latest

    /// Adds the losses and impulses that were booked apart, as for a part of the bodies.
    void addSums(const Ledger& part);
    bool operator==(const Ledger&) const = default;
};

/// Sums over moving balls, and the energy that is not in them.
struct Moments {
    double count = 0;
    double mass = 0;
    double massTimesRadius = 0;
    Vec2 moment; ///< Σ m x
    Vec2 momentum;
    double kinetic = 0; ///< of translation
    double rotational = 0;
    double pistonKinetic = 0;
    double stored = 0; ///< J in springs, and in the height of free pistons

    static Moments of(double mass, double radius, Vec2 position, Vec2 velocity, double rotational) {
        return {1,
                mass,
                mass * radius,
                position * mass,
                velocity * mass,
                0.5 * mass * dot(velocity, velocity),
                rotational};
    }
    Moments& operator+=(const Moments& other) {
        return *this = {count + other.count,
                        mass + other.mass,
                        massTimesRadius + other.massTimesRadius,
                        moment + other.moment,
                        momentum + other.momentum,
                        kinetic + other.kinetic,
                        rotational + other.rotational,
                        pistonKinetic + other.pistonKinetic,
                        stored + other.stored};
    }
    /// J in the motion of the centre of mass.
    [[nodiscard]] double bulkKinetic() const { return 0.5 * dot(momentum, momentum / mass); }
};
/// `alongside` is shown the balls in order, a few at a time, while they are in the cache.
Moments momentsOf(const World& world,
                  const std::function<void(std::span<const Ball>)>& alongside = nullptr);

/// The thermometer and the pressure gauge of one world.
///
/// Temperature is the translational energy per moving ball. Where momentum is conserved the overall
/// motion is no heat: it is left out, and its two degrees of freedom with it. Pressure is the
/// impulse on the sides and pistons that bound the balls, or with wrapped edges the virial's.
class Gauge {
public:
    explicit Gauge(const World& world);
    /// Quicker, given the number of its moving balls.
    Gauge(const World& world, double moving);

    /// From the kinetic energy about the centre of mass and that of it. NaN with no freedom left.
    [[nodiscard]] double temperature(double inner, double bulk) const;
    [[nodiscard]] double temperature(const Moments& moments) const {
        return temperature(moments.kinetic - moments.bulkKinetic(), moments.bulkKinetic());
    }
    void bookTime(Ledger& ledger, double meanTemperature, double seconds) const;

    /// m, as pistons change it.
    void setPerimeter(double perimeter) { perimeter_ = perimeter; }
    /// What an impulse adds to ∫ pressure dt, on a side of the box or between centres so far apart.
    [[nodiscard]] double ofSide(double impulse) const { return impulse / perimeter_; }
    [[nodiscard]] double ofPair(double impulse, double distance) const {
        return 0.5 * impulse * distance * perArea_;
    }

private:
    bool leavesOutBulk_;
    double count_;
    double perimeter_;
    double perArea_; ///< zero unless edges wrap
};

/// The energies of a world, in J.
struct Energies {
    double kinetic = 0;   ///< with rotation, and free pistons
    double potential = 0; ///< −Σ m g·x, with x unwrapped, and what springs hold
    double error = 0;     ///< energy + lost − initial: the numerical error alone
    double scale = 0;     ///< the larger of the peak kinetic energy and Σ m g r

    Energies(const Moments& moments, const Ledger& ledger, Vec2 gravity);
    explicit Energies(const World& world);

    [[nodiscard]] double drift() const { return scale != 0 ? error / scale : 0; }
    /// Keeps the peaks that the ledger follows.
    void bookPeaks(Ledger& ledger) const;
};

double kineticEnergy(const World& world);
double potentialEnergy(const World& world);
Vec2 momentum(const World& world);
double temperature(const World& world);
double driftScale(const World& world);
double energyDrift(const World& world);

/// Starts the ledger from the world's present energy.
void openLedger(World& world);

} // namespace carom::balls
