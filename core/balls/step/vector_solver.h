#pragma once

#include "core/balls/step/parallel.h"
#include "core/balls/step/reference_solver.h"
#include "core/balls/step/sweep.h"

#include <functional>

namespace carom::balls::step {

/// Solves as solveContacts() does, for any number of contacts and with bounded effort: projected
/// Gauss–Seidel with Nesterov's momentum and adaptive restarts (O'Donoghue and Candès 2015), which
/// carries a load through n layers in about n sweeps and not n².
///
/// A strip's constraints touch that strip and the next. So the even strips are swept in parallel,
/// then the odd ones, then the few constraints that reach further.
class VectorSolver {
public:
    /// The caller's work on a strip's constraints, done while they are in the processor's cache.
    using StripTask = std::function<void(std::uint32_t strip)>;

    /// Makes room for the bodies' velocities.
    void reset(const Strips& strips);
    Vec2& velocity(Slot body) { return velocities_[indexOf(body)]; }
    double& rim(Slot body) { return rims_[indexOf(body)].x; }
    /// Those whose `a` is in the strip.
    std::vector<Constraint>& constraints(std::uint32_t strip) { return groups_[strip].constraints; }
    /// Beside those, if there is friction.
    std::vector<Grip>& grips(std::uint32_t strip) { return groups_[strip].grips; }
    /// Rubbing::powerAtEnd(), as the bodies move now.
    double frictionPower(const Constraint& constraint, const Grip& grip) {
        const auto [a, b, normal, target, impulse] = constraint;
        if (!grip.sliding.yields(impulse) && !grip.rolling.yields(impulse))
            return 0;
        const bool pair = b != Constraint::fixed;
        return Rubbing::of(grip, normal, velocity(a) - (pair ? velocity(b) : Vec2{}), rim(a),
                           pair ? rim(b) : 0)
            .powerAtEnd(grip, impulse);
    }

    /// Seats the constraints for vector instructions, and applies their first guesses. Returns how
    /// many there are. With no `inverseRimMasses` there is no friction. A strip whose bodies and
    /// contacts are as they were last time keeps its seating, which changes no result.
    std::size_t pack(std::span<const double> inverseMasses,
                     std::span<const double> inverseRimMasses, const StripTask& before = {});
    /// Sweeps until the RMS correction is under `tolerance`, or `mostSweeps` times. Returns how
    /// many sweeps it made. A contact falls short of its target by `softness` times its impulse.
    int solve(int mostSweeps, double tolerance, double softness = 0);
    /// Gives the constraints their impulses. Sweeps that have not converged are slowest to find how
    /// large the loads are as a whole, so `rescale` multiplies all by the best common factor.
    void unpack(bool rescale, const StripTask& after = {});

private:
    struct Seat {
        Constraint* constraint;
        Grip* grip;
        double reducedMass = 0;
        std::uint32_t place = 0; ///< batch × lanes + lane
        float side = 1;          ///< −1 if `b` is the light end
    };
    /// Constraints that one thread sweeps.
    struct alignas(64) Group {
        std::vector<Constraint> constraints;
        std::vector<Grip> grips;
        std::vector<Batch> batches;
        std::vector<ResistanceBatch> sliding, rolling;
        std::vector<Seat> seats;
        std::vector<Seat> distant; ///< left for the last group
        std::vector<std::pair<Slot, Slot>>
            seated; ///< the constraints' bodies when the seats were given
        Slot firstBody = 0;
    };

    /// After each strip's velocities comes one for its surfaces, padded to a cache line.
    static constexpr std::uint32_t padding = 4;
    [[nodiscard]] std::uint32_t indexOf(Slot body) const {
        return body + padding * strips_.of(body);
    }
    [[nodiscard]] std::uint32_t stride() const { return strips_.width() + padding; }
    /// Extrapolates the strip's velocities, if there is such a strip.
    void carryOn(std::uint32_t strip, double momentum);
    void arrange(Group& group, std::uint32_t bodies);
    void arrangeFriction(Group& group);
    /// Gives the seats their constraints' present values.
    void fill(Group& group);
    void readImpulses(const Group& group) const;
    /// The slope and the curvature of what the impulses minimise, along a common factor.
    Vec2 lineSearchSums(std::uint32_t strip);
    BatchSet batchesOf(Group& group) {
        return {group.batches, group.sliding, group.rolling, velocities_.data(), rims_.data()};
    }

    /// `task` also learns whether the group is among the first, which together cover every body.
    template <class Task>
    auto sumOverGroups(const Task& task) {
        const std::uint32_t count = strips_.count();
        auto sum = sumInParallel((count + 1) / 2, [&](std::uint32_t pair) {
            return task(groups_[std::size_t{2} * pair], true);
        });
        sum += sumInParallel(count / 2, [&](std::uint32_t pair) {
            return task(groups_[std::size_t{2} * pair + 1], false);
        });
        sum += task(groups_.back(), false);
        return sum;
    }

    Strips strips_;
    std::vector<Group> groups_; ///< one for each strip, and one for distant constraints
    std::vector<Vec2> velocities_;
    std::vector<Vec2> previous_;
    std::vector<Vec2> unloaded_; ///< the velocities without any impulse
    std::vector<Vec2> rims_, previousRims_, unloadedRims_;
    std::vector<double> inverseMasses_, inverseRimMasses_;
    bool rough_ = false;
    std::size_t count_ = 0;
};

} // namespace carom::balls::step
