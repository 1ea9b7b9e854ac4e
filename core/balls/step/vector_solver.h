#pragma once

#include "core/balls/step/exertion.h"
#include "core/balls/step/seating_plan.h"
#include "core/balls/step/sweep.h"

#include <functional>

namespace carom::balls::step {

/// Solves as solveContacts() does, for any number of contacts and with bounded effort: projected
/// Gauss–Seidel with Nesterov's momentum and adaptive restarts (O'Donoghue and Candès 2015), which
/// carries a load through n layers in about n sweeps and not n². The sweeps refine the first
/// guesses in single precision, and the impulses that they find act on the bodies in double.
///
/// The even strips are swept in parallel, then the odd ones, then the constraints that are left
/// over. It holds only working memory.
class VectorSolver {
public:
    /// A body before any impulse.
    struct Mover {
        Vec2 velocity;
        double inverseMass = 0;
    };
    /// Its turning likewise, if there is friction.
    struct Turner {
        double rim = 0;
        double inverseMass = 0; ///< r² / I
    };
    /// Powers of two, so that they change no digit, and near enough to the scene's for a float.
    struct Units {
        Units(double typicalSpeed, double typicalMass);

        double speed;   ///< m/s
        double mass;    ///< kg
        double impulse; ///< N s
        double perSpeed, perImpulse;
    };

    /// Turns to a plan's constraints. It makes room for the bodies, which keep what was set.
    void reset(SeatingPlan& plan, Roughness roughness, const Units& units);
    void set(Slot body, const Mover& mover) { movers_[body] = mover; }
    void set(Slot body, const Turner& turner) { turners_[body] = turner; }

    /// Calls `prepare` for each of the plan's groups, the last one last, to make its constraints
    /// ready. Applies their first guesses.
    void pack(const std::function<void(std::uint32_t group)>& prepare);
    [[nodiscard]] ConstraintRow rowOf(std::uint32_t group, const Constraint& constraint) const {
        return {constraint.a,
                constraint.b == Constraint::fixed ? plan_->groundOf(group) : constraint.b,
                Vector2<float>::of(constraint.normal),
                static_cast<float>(constraint.target * units_.perSpeed),
                static_cast<float>(constraint.impulse * units_.perImpulse)};
    }
    /// The Grip's impulses and the speeds are in the solver's units already.
    [[nodiscard]] GripRows rowsOf(const ConstraintRow& row, const Grip& grip,
                                  const Rubbing& speeds) const;

    /// Sweeps until the RMS correction is under `tolerance`, or `mostSweeps` times, and applies the
    /// impulses. Returns how many sweeps it made. A smooth contact falls short of its target by
    /// `softness` times the speed that its impulse gives it.
    int solve(int mostSweeps, double tolerance, double softness);
    /// The same for rigid contacts. Sweeps that have not converged are slowest to find how large
    /// the loads are as a whole, so it multiplies all by the best common factor. If that is far
    /// from 1, as in a crash, it first sweeps on for several times as long.
    int solve(int usualSweeps, double tolerance);

    // The answer.
    [[nodiscard]] const Units& units() const { return units_; }
    [[nodiscard]] double inverseMass(Slot body) const { return movers_[body].inverseMass; }
    [[nodiscard]] Vec2 velocity(Slot body) const {
        return movers_[body].velocity + pushes_[body] * (scale_ * movers_[body].inverseMass);
    }
    [[nodiscard]] double rim(Slot body) const {
        return turners_[body].rim + twists_[body] * (scale_ * turners_[body].inverseMass);
    }
    [[nodiscard]] bool isPushed(Slot body) const { return pushes_[body] != Vec2{}; }
    /// N s for each unit of the seats' impulses.
    [[nodiscard]] double scale() const { return scale_; }
    /// Sums of impulse × speed over the constraints, in J.
    struct Works {
        double closing = 0;         ///< for their speeds at the start
        double target = 0;          ///< for their targets
        double frictionAtStart = 0; ///< Rubbing::powerAtStart()
        double frictionAtEnd = 0;
        double fastest = 0; ///< m/s: no sum, but the most at which one with an impulse was closing

        Works& operator+=(const Works& other);
    };
    [[nodiscard]] Works works() const;

private:
    BatchSet batchesOf(std::uint32_t group) { return (*plan_)[group].batches(roughness_); }
    /// Adds a group's impulses to the bodies'.
    void exert(std::uint32_t group, Change change);
    /// Rounds the bodies' motions for the sweeps, and takes their impulses off them again.
    void takeMotions(std::vector<Motion>& motions);
    /// Extrapolates the strip's Motions, if there is such a strip, once the two sets are swapped.
    void carryOn(std::uint32_t strip, float momentum);
    int sweepUntil(int mostSweeps, double tolerance, double softness);
    /// Applies the impulses, and finds their works.
    void unpack();
    [[nodiscard]] double bestFactor() const;
    void addFriction(std::uint32_t group, Works& works);

    /// The even strips come first, and the leftovers last.
    template <class Task>
    auto sumOverGroups(const Task& task) {
        const std::uint32_t count = strips_.count();
        auto sum =
            sumInParallel((count + 1) / 2, [&](std::uint32_t pair) { return task(2 * pair); });
        sum += sumInParallel(count / 2, [&](std::uint32_t pair) { return task(2 * pair + 1); });
        sum += task(count);
        return sum;
    }
    template <class Task>
    void forEachGroup(const Task& task) {
        sumOverGroups([&](std::uint32_t group) {
            task(group);
            return 0;
        });
    }

    SeatingPlan* plan_ = nullptr;
    Strips strips_;
    Roughness roughness_ = Roughness::Smooth;
    Units units_{1, 1};
    std::vector<Mover> movers_;
    std::vector<Turner> turners_;
    std::vector<Vec2> pushes_;   ///< the sum of each body's impulses
    std::vector<double> twists_; ///< the same at its rim
    double scale_ = 1;           ///< N s for each unit of those
    std::vector<Motion> motions_, previous_;
    Works works_; ///< in the sweeps' units
};

} // namespace carom::balls::step
