#pragma once

#include "core/balls/step/parallel.h"
#include "core/balls/step/sweep.h"

#include <cstdint>
#include <vector>

namespace carom::balls::step {

/// One contact, as the solver takes it.
struct Constraint {
    static constexpr std::uint32_t fixed = ~0U; ///< in place of a body: a wall or a peg

    std::uint32_t link = 0;
    std::uint32_t light = 0; ///< bodies
    std::uint32_t heavy = fixed;
    double heavyShare = 0;
    Vec2 normal;        ///< towards the light body
    double target = 0;  ///< the least speed of separation
    double impulse = 0; ///< a first guess, in m/s
};

/// A constraint in its place in the solver.
struct Lane {
    Batch& batch;
    std::size_t at;
    std::uint32_t link;

    [[nodiscard]] double& impulse() const { return batch.impulse[at]; }
    [[nodiscard]] Vec2 normal() const { return {batch.normalX[at], batch.normalY[at]}; }
    void aim(Vec2 normal, double target) const {
        batch.normalX[at] = static_cast<float>(normal.x);
        batch.normalY[at] = static_cast<float>(normal.y);
        batch.target[at] = static_cast<float>(target);
    }
};

/// Finds the least impulses, none of them pulling, that bring every contact to its target speed:
/// projected Gauss–Seidel with Nesterov's momentum and adaptive restarts (O'Donoghue and Candès
/// 2015), which carries a load through n layers in about n sweeps and not n².
///
/// A strip's constraints touch that strip and the next. So the even strips are swept in parallel,
/// then the odd ones, then the few constraints that reach further.
class Solver {
public:
    /// Drops all constraints.
    void reset(const Strips& strips);
    /// Different strips may be filled at once.
    void add(std::uint32_t strip, const Constraint& constraint);
    /// Call after the last add(); returns how many there were.
    std::size_t close();

    Vec2& velocity(std::uint32_t body) { return velocities_[slotOf(body)]; }

    /// Sweeps until the RMS correction is under `tolerance`, or `mostSweeps` times. Returns how
    /// many sweeps it made.
    int solve(int mostSweeps, double tolerance);

    /// Adds up what `task` returns for each Lane. Lanes that share a body are never visited at
    /// once.
    template <class Task>
    auto sumOverLanes(const Task& task) {
        return sumOverGroups([&](Group& group, bool /*first*/) {
            decltype(task(std::declval<Lane>())) sum{};
            for (std::size_t batch = 0; batch < group.batches.size(); ++batch) {
                const Seats& seats = group.seats[batch];
                for (std::size_t at = 0; at < seats.taken; ++at)
                    sum += task(Lane{group.batches[batch], at, seats.links[at]});
            }
            return sum;
        });
    }

    /// The lane's speed of separation.
    [[nodiscard]] double speedOf(const Lane& lane) const {
        return dot(lane.normal(),
                   velocities_[lane.batch.light[lane.at]] - velocities_[lane.batch.heavy[lane.at]]);
    }
    /// Changes the lane's two velocities as this impulse would.
    void push(const Lane& lane, double impulse) {
        const double heavy = impulse * lane.batch.heavyShare[lane.at];
        velocities_[lane.batch.light[lane.at]] += lane.normal() * (impulse - heavy);
        velocities_[lane.batch.heavy[lane.at]] -= lane.normal() * heavy;
    }

private:
    struct Seats {
        Batch::Lanes<std::uint32_t> links{};
        std::uint32_t taken = 0;
    };
    /// Constraints that one thread sweeps, coloured so that none of a colour share a body.
    struct alignas(64) Group {
        static constexpr int colours = 32;
        static constexpr std::uint32_t none = ~0U;

        std::vector<Batch> batches;
        std::vector<Seats> seats;
        std::array<std::uint32_t, colours> open{}; ///< each colour's unfilled batch
        std::vector<std::uint32_t> coloursUsed;    ///< by each slot from the first on, as bits
        std::uint32_t firstSlot = 0;
        std::uint32_t fixedSlot = 0;
        std::vector<Constraint> distant; ///< left for the last group
        std::size_t count = 0;

        void reset(std::uint32_t first, std::uint32_t slots, std::uint32_t fixed);
        void seat(const Constraint& constraint, std::uint32_t light, std::uint32_t heavy);
    };

    /// After each strip's slots comes one for its walls, padded to a cache line.
    static constexpr std::uint32_t padding = 4;
    [[nodiscard]] std::uint32_t slotOf(std::uint32_t body) const {
        return body + padding * strips_.of(body);
    }
    [[nodiscard]] std::uint32_t stride() const { return strips_.width() + padding; }
    void seat(Group& group, const Constraint& constraint);

    /// `task` also learns whether the group is among the first, which together cover every slot.
    template <class Task>
    auto sumOverGroups(const Task& task) {
        const std::uint32_t count = strips_.count();
        auto sum = sumInParallel((count + 1) / 2,
                                 [&](std::uint32_t pair) { return task(groups_[2 * pair], true); });
        sum += sumInParallel(
            count / 2, [&](std::uint32_t pair) { return task(groups_[2 * pair + 1], false); });
        sum += task(groups_.back(), false);
        return sum;
    }

    Strips strips_;
    std::vector<Group> groups_; ///< one for each strip, and one for distant constraints
    std::vector<Vec2> velocities_;
    std::vector<Vec2> previous_;
    std::size_t count_ = 0;
};

} // namespace carom::balls::step
