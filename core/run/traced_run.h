#pragma once

#include "core/run/run.h"
#include "core/run/trace.h"

namespace carom {

/// A Run that keeps a Trace of where it has been, for plots.
class TracedRun {
public:
    /// With more balls than this, one collision does not show in a plot, and a sample is dear.
    static constexpr std::size_t mostBallsMarked = 64;
    /// s between the samples of so many balls, on the way to `until` s.
    static double gridInterval(double balls, double until);

    /// It starts to follow that ball, as follow() says.
    explicit TracedRun(Script script, std::size_t checkpointBytes = 0,
                       std::optional<BallId> followed = std::nullopt);

    [[nodiscard]] const Run& run() const { return run_; }

    /// One slice towards a goal, past or future.
    Stop advance(const Goal& goal, const Slice& slice = {});
    /// All the way to a goal, past or future.
    Stop seek(const Goal& goal, const Monitor& monitor = {});

    /// The history from the start; its last sample is the present.
    [[nodiscard]] Trace trace() const;
    /// The same, for less work, given the run's present frame.
    [[nodiscard]] Trace trace(const Frame& present) const;
    /// A sample of a crowd costs as much as a frame, so the present frame may serve as the next.
    void offer(const Frame& present);
    /// The furthest place that the run has been to.
    [[nodiscard]] const Place& furthest() const { return furthest_; }

    /// Chooses the ball whose own channels are recorded from here on. With none, as at first, it
    /// is the first ball that is no peg.
    void follow(std::optional<BallId> chosen);

    /// As Run's.
    void edit(const balls::Edit& edit);
    void setScript(Script script);

private:
    Stop explore(const Goal& goal, const Slice& slice);
    Stop sampleCollision(const Slice& slice);
    Stop jump(RandomAccess& access, const Goal& goal, const Slice& slice);
    [[nodiscard]] std::optional<Rational> nextGridTime(const Goal& goal) const;
    [[nodiscard]] Readings readingsIn(const Frame& present) const;
    void record(const Readings& readings);
    void forgetFuture();

    Run run_;
    Trace trace_;
    Place traced_; ///< how far the trace goes
    Place furthest_;
    BallId firstMoving_;
    BallId followed_;
    std::size_t balls_ = 0;     ///< which sets what a sample costs
    Integer nextMark_ = 1;      ///< the next collision to sample
    double lastSampleTime_ = 0; ///< s
};

} // namespace carom
