#pragma once

#include "core/balls/step/parallel.h"
#include "core/balls/step/seating.h"

#include <functional>

namespace carom::balls::step {

/// Solves as solveContacts() does, for any number of contacts and with bounded effort: projected
/// Gauss–Seidel with Nesterov's momentum and adaptive restarts (O'Donoghue and Candès 2015), which
/// carries a load through n layers in about n sweeps and not n². The sweeps refine the first
/// guesses in single precision, and the impulses that they find act on the bodies in double.
///
/// A strip's constraints touch that strip and the next. So the even strips are swept in parallel,
/// then the odd ones, then the few constraints that are left over.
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

    /// Makes room for the bodies, which keep what was set.
    void reset(const Strips& strips, Roughness roughness, const Units& units);
    void set(Slot body, const Mover& mover) { movers_[body] = mover; }
    void set(Slot body, const Turner& turner) { turners_[body] = turner; }

    /// Calls `gather` for each strip, to add() the constraints whose `a` is in it, and applies
    /// their first guesses. Returns how many there are.
    std::size_t pack(const std::function<void(std::uint32_t strip)>& gather);
    [[nodiscard]] ConstraintRow rowOf(std::uint32_t strip, const Constraint& constraint) const {
        return {constraint.a, constraint.b == Constraint::fixed ? groundOf(strip) : constraint.b,
                Vector2<float>::of(constraint.normal),
                static_cast<float>(constraint.target * units_.perSpeed),
                static_cast<float>(constraint.impulse * units_.perImpulse)};
    }
    /// With a Grip if there is friction, whose impulses are in the solver's unit too.
    template <std::same_as<Grip>... Friction>
    Seat add(std::uint32_t strip, const ConstraintRow& row, const Friction&... grip) {
        Group& group = groups_[strip];
        const Seat seat = group.seating.seatByColour(row.a, row.b);
        if (seat == Seating::none) [[unlikely]]
            return defer(group, {row, grip...});
        group.seating.put(seat, row);
        (put(group.seating, seat, row, grip), ...);
        return seat;
    }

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
    class Answers;
    [[nodiscard]] Answers answers(std::uint32_t strip) const;
    /// Σ Rubbing::powerAtEnd()
    [[nodiscard]] double frictionPower() const { return frictionPower_ * units_.speed * scale_; }

private:
    struct Leftover {
        ConstraintRow row;
        Grip grip = {};
        Seat seat = 0; ///< in the last group
    };
    /// Constraints that one thread sweeps.
    struct alignas(64) Group {
        Seating seating;
        std::vector<Leftover> leftovers;
    };
    /// Added to a leftover's index, in place of a seat.
    static constexpr Seat deferred = 1U << 31;
    /// Which of its changes an impulse is taken with.
    using Change = Lanes<float> Impulses::*;

    /// After the bodies each group has a cache line of its own, for its surfaces and its spare
    /// body.
    [[nodiscard]] Slot groundOf(std::uint32_t group) const {
        return strips_.count() * strips_.width() + 4 * (group + 1);
    }
    static Seat defer(Group& group, const Leftover& leftover);
    void put(Seating& seating, Seat seat, const ConstraintRow& row, const Grip& grip) const {
        const auto rowOf = [&](const Resistance& resistance, double a, double b) {
            return ResistanceRow{static_cast<float>(resistance.coefficient),
                                 static_cast<float>(resistance.impulse), static_cast<float>(a),
                                 static_cast<float>(b)};
        };
        seating.putSliding(seat, rowOf(grip.sliding, turners_[row.a].inverseMass * units_.mass,
                                       turners_[row.b].inverseMass * units_.mass));
        if (roughness_ == Roughness::Rolling)
            seating.putRolling(seat, rowOf(grip.rolling, grip.leverA, -grip.leverB));
    }

    /// Adds a group's impulses to the bodies'. Returns Σ impulse × target.
    double exert(std::uint32_t group, Change change);
    /// Rounds the bodies' motions for the sweeps, and takes their impulses off them again.
    void takeMotions(std::vector<Motion>& motions);
    /// Extrapolates the strip's Motions, if there is such a strip.
    void carryOn(std::uint32_t strip, float momentum);
    int sweepUntil(int mostSweeps, double tolerance, double softness);
    /// Applies the impulses. Returns Σ impulse × speed, for the speeds that their laws call for.
    double unpack();
    [[nodiscard]] double bestFactor(double work) const;
    double frictionPowerIn(std::uint32_t group);

    /// The even ones come first.
    template <class Task>
    auto sumOverStrips(const Task& task) {
        const std::uint32_t count = strips_.count();
        auto sum =
            sumInParallel((count + 1) / 2, [&](std::uint32_t pair) { return task(2 * pair); });
        sum += sumInParallel(count / 2, [&](std::uint32_t pair) { return task(2 * pair + 1); });
        return sum;
    }
    template <class Task>
    auto sumOverGroups(const Task& task) {
        auto sum = sumOverStrips(task);
        sum += task(strips_.count());
        return sum;
    }

    Strips strips_;
    Roughness roughness_ = Roughness::Smooth;
    Units units_{1, 1};
    std::vector<Group> groups_; ///< one for each strip, and one for the leftovers
    std::vector<Mover> movers_;
    std::vector<Turner> turners_;
    std::vector<Vec2> pushes_;   ///< the sum of each body's impulses
    std::vector<double> twists_; ///< the same at its rim
    double scale_ = 1;           ///< N s for each unit of those
    std::vector<Motion> motions_, previous_;
    std::size_t count_ = 0;
    double frictionPower_ = 0;
};

/// The impulses that the solver found for one strip, in N s.
class VectorSolver::Answers {
public:
    Answers(const VectorSolver& solver, std::uint32_t strip)
        : group_(&solver.groups_[strip]), last_(&solver.groups_.back()), scale_(solver.scale_) {}

    [[nodiscard]] double impulse(Seat seat) const {
        const auto [seating, place] = find(seat);
        return seating->impulse(place) * scale_;
    }
    /// Without its coefficients.
    [[nodiscard]] Grip grip(Seat seat) const {
        const auto [seating, place] = find(seat);
        return {{0, seating->sliding(place) * scale_}, {0, seating->rolling(place) * scale_}};
    }

private:
    [[nodiscard]] std::pair<const Seating*, Seat> find(Seat seat) const {
        if (seat >= deferred) [[unlikely]]
            return {&last_->seating, group_->leftovers[seat - deferred].seat};
        return {&group_->seating, seat};
    }

    const Group* group_;
    const Group* last_;
    double scale_;
};

inline VectorSolver::Answers VectorSolver::answers(std::uint32_t strip) const {
    return {*this, strip};
}

} // namespace carom::balls::step
