#pragma once

#include "core/model/engine.h"
#include "core/run/checkpoints.h"
#include "core/run/script.h"

namespace carom {

/// A script being played, forwards or backwards. The window and the command line both use it.
///
/// One thread uses a Run at a time. A copy shares the checkpoints made so far, and may go to
/// another thread. Engines take their threads from the caller's oneTBB arena.
class Run {
public:
    /// Throws InputError for a scene that is not valid. With no memory for checkpoints, going back
    /// replays from the start.
    explicit Run(Script script, std::size_t checkpointBytes = 0);
    Run(const Run& other);
    Run(Run&&) noexcept = default;
    Run& operator=(Run&&) noexcept = default;

    [[nodiscard]] const Script& script() const { return script_; }
    [[nodiscard]] const ExperimentDescription& description() const {
        return script_.scene->description();
    }
    [[nodiscard]] Place place() const { return engine_->place(); }
    [[nodiscard]] Frame frame() const { return engine_->frame(); }
    /// With the forces on that ball, or else on the first that moves.
    [[nodiscard]] Frame frameWithForces(std::optional<BallId> followed) const;
    [[nodiscard]] const Engine& engine() const { return *engine_; }
    [[nodiscard]] RandomAccess* randomAccess() { return engine_->randomAccess(); }

    /// One slice forwards, making the logged edits on the way.
    Stop advance(const Goal& goal, const Slice& slice = {});

    /// Moves to the known state from which a goal, past or future, is reached soonest by advance().
    void approach(const Goal& goal);

    /// A rough share of the way to a goal, for progress bars; none when there is no telling.
    [[nodiscard]] std::optional<double> progress(const Place& from, const Goal& goal) const;
    /// The closed formula's count for the whole run, where it has one and the engine needs it.
    [[nodiscard]] const std::optional<Integer>& expectedCount() const { return expectedCount_; }

    /// Goes all the way to a goal, past or future.
    Stop seek(const Goal& goal, const Monitor& monitor = {});

    /// Up to `count` rows from collision number `first`, none later than `until`. The run ends up
    /// after the last of them. Balls need `until`, since their next collision may never come.
    CollisionRows rows(const Integer& first, std::size_t count,
                       const std::optional<Rational>& until, const Monitor& monitor = {});

    /// Makes an edit here. Whatever the log held for later is dropped. Throws InputError, and then
    /// nothing has changed.
    void edit(const balls::Edit& edit);

    /// Changes to a script whose scene runs alike, keeping the checkpoints that both share. The run
    /// ends up at or before the first difference of the logs.
    void setScript(Script script);

private:
    Stop advanceEngine(const Goal& goal, const Slice& slice);
    void applyToEngine(const balls::Edit& edit);
    void makeDueEdits();
    /// Null is the start.
    void restore(const Checkpoint* checkpoint);
    [[nodiscard]] Goal representable(Goal goal) const;

    Script script_;
    std::unique_ptr<Engine> engine_;
    std::shared_ptr<const Engine> start_; ///< null when too large to keep
    std::size_t editsMade_ = 0;
    Checkpoints checkpoints_;
    std::optional<Integer> expectedCount_;
};

} // namespace carom
