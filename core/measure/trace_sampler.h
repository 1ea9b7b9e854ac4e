#pragma once

#include "core/measure/odometer.h"
#include "core/run/trace.h"

namespace carom::measure {

/// Keeps the Trace of a run that it observes, where that needs no TracedRun: among so many balls
/// that single collisions are not sampled.
class TraceSampler final : public Sampler {
public:
    [[nodiscard]] static bool suits(const Scene& scene);

    /// The run ends at `until` s. With none chosen it follows the first ball that is no peg.
    TraceSampler(const Scene& scene, double until, std::optional<BallId> followed);

    void begin(const Sight& start) override;
    [[nodiscard]] Trace traceUpTo(const balls::World& end) const;

private:
    void sample(const Sight& now) override;

    std::optional<BallId> followed_;
    Trace trace_{balls::ballChannels()};
};

} // namespace carom::measure
