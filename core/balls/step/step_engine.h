#pragma once

#include "core/balls/ball_engine.h"
#include "core/balls/step/reference_solver.h"

#include <memory>

namespace carom::balls {

namespace step {
class Stepper;
}

/// The time-stepped engine: lasting contact, drag, wind and flocking.
///
/// Steps of `dt` count from the time of the world it was given last. Its threads are those of the
/// caller's oneTBB arena.
class StepEngine final : public BallEngine {
public:
    /// The world may be mid-run, and may hold overlaps.
    StepEngine(const World& world, double dt, step::ContactSolver solver = step::solveContacts);
    StepEngine(const StepEngine& other);
    StepEngine& operator=(const StepEngine&) = delete;
    ~StepEngine() override;

    [[nodiscard]] std::unique_ptr<Engine> clone() const override;
    [[nodiscard]] std::size_t bytes() const override;
    Stop advance(const Goal& goal, const Slice& slice) override;
    [[nodiscard]] Place place() const override;

    [[nodiscard]] World world() const override;
    void load(const World& world) override;
    [[nodiscard]] Status status() const override;
    [[nodiscard]] std::vector<ContactForce> contactForces(BallId ball) const override;

    /// As advance(), but goes no further than the end of the present step, where it returns
    /// Stop::Budget unless that is the goal too. What it spends is taken from `slice.work`.
    Stop advanceOneStep(const Goal& goal, Slice& slice);

    /// Whether it stands exactly between two steps.
    [[nodiscard]] bool atBoundary() const;

    /// Whether no contact bore a load in the last whole step. False until a step has been finished
    /// since the world was loaded.
    [[nodiscard]] bool inFreeFlight() const;

private:
    std::unique_ptr<step::Stepper> stepper_;
};

} // namespace carom::balls
