#pragma once

#include "core/balls/ball_engine.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

namespace carom::balls {

namespace step {
class Stepper;
}

/// The time-stepped engine: lasting contact, drag, wind and flocking.
///
/// Steps of `dt` count from the time of the world it was given last. A step is computed whole, and
/// its impacts are then released in order, so a goal inside one is only a look. Its threads are
/// those of the caller's oneTBB arena.
class StepEngine final : public BallEngine {
public:
    /// The world may be mid-run, and may hold overlaps.
    StepEngine(const World& world, double dt);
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

    /// As advance(), but goes no further than the end of the present step, where it returns
    /// Stop::Budget unless that is the goal too. What it spends is taken from `slice.work`.
    Stop advanceOneStep(const Goal& goal, Slice& slice);

    /// Whether it stands exactly between two steps, with the earlier one's impacts all released.
    [[nodiscard]] bool atBoundary() const;

    /// Whether, in the last whole step, no contact was lasting and nothing overlapped. False until
    /// a step has been finished since the world was loaded.
    [[nodiscard]] bool inFreeFlight() const { return cursor_.freeFlight; }

private:
    struct Limits;
    /// Where the engine stands. Between the stepper's start and end, it is a look.
    struct Cursor {
        double origin = 0;       ///< s: the time from which steps count
        std::uint64_t steps = 0; ///< whole ones since then
        double time = 0;
        std::size_t released = 0; ///< impacts of the stepper's computed sub-step
        bool freeSoFar = true;    ///< in the present step
        bool freeFlight = false;
        std::string_view stall = {}; ///< why the run cannot go on, if it cannot
    };

    [[nodiscard]] double boundary(std::uint64_t steps) const;
    [[nodiscard]] std::uint64_t collisions() const;
    [[nodiscard]] std::optional<Stop> reached(const Limits& limits) const;
    std::optional<Stop> release(const Limits& limits, Slice& slice);
    Stop advanceInStep(const Limits& limits, Slice& slice);

    std::unique_ptr<step::Stepper> stepper_;
    double dt_;
    Cursor cursor_;
};

} // namespace carom::balls
