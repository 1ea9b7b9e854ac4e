#pragma once

#include "core/balls/step/parallel.h"
#include "core/balls/step/sweep.h"

#include <cstdint>
#include <span>
#include <vector>

namespace carom::balls::step {

/// One contact, as the solver takes it. The values are those of a Batch.
struct Constraint {
    static constexpr std::uint32_t fixed = ~0U; ///< in place of a body: a wall or a peg

    std::uint32_t link = 0;
    std::uint32_t light = 0; ///< bodies
    std::uint32_t heavy = fixed;
    float heavyShare = 0;
    float normalX = 0, normalY = 0;
    float target = 0;
    double impulse = 0; ///< a first guess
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
    /// Makes room for the bodies' velocities. Each strip must then be filled.
    void reset(const Strips& strips);
    /// Takes the constraints of a strip's links. Different strips may be filled at once.
    void fill(std::uint32_t strip, std::span<const Constraint> constraints);
    /// Call after the last fill(); returns how many constraints there are.
    std::size_t close();

    Vec2& velocity(std::uint32_t body) { return velocities_[slotOf(body)]; }

    /// Changes the velocities as the constraints' first guesses would.
    void applyGuesses();

    /// Sweeps until the RMS correction is under `tolerance`, or `mostSweeps` times. Returns how
    /// many sweeps it made.
    int solve(int mostSweeps, double tolerance, double softness = 0);

    /// Adds up what `task` returns for each Lane. Lanes that share a body are never visited at
    /// once.
    template <class Task>
    auto sumOverLanes(const Task& task) {
        return sumOverGroups([&](Group& group, bool /*first*/) {
            decltype(task(std::declval<Lane>())) sum{};
            for (const auto [link, seat] : group.seats)
                sum += task(Lane{group.batches[seat / Batch::lanes], seat % Batch::lanes, link});
            return sum;
        });
    }

private:
    struct Seat {
        std::uint32_t link;
        std::uint32_t place; ///< batch × lanes + lane
    };
    /// Constraints that one thread sweeps.
    struct alignas(64) Group {
        std::vector<Batch> batches;
        std::vector<Seat> seats;
        std::vector<Constraint> distant; ///< left for the last group
        std::uint32_t firstBody = 0;
    };

    /// After each strip's slots comes one for its walls, padded to a cache line.
    static constexpr std::uint32_t padding = 4;
    [[nodiscard]] std::uint32_t slotOf(std::uint32_t body) const {
        return body + padding * strips_.of(body);
    }
    [[nodiscard]] std::uint32_t stride() const { return strips_.width() + padding; }
    /// Extrapolates the strip's velocities, if there is such a strip.
    void carryOn(std::uint32_t strip, double momentum);
    void arrange(Group& group, std::span<const Constraint> constraints, std::uint32_t bodies);

    /// `task` also learns whether the group is among the first, which together cover every slot.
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
    std::size_t count_ = 0;
};

} // namespace carom::balls::step
