#include "core/measure/trace_sampler.h"

#include "core/measure/followed_ball.h"
#include "core/run/traced_run.h"

namespace carom::measure {
namespace {

Ticks traceTicks(const Scene& scene, double until) {
    const double interval = TracedRun::gridInterval(balls::ballCount(scene.balls()), until);
    return Ticks::across(0, until,
                         static_cast<std::uint64_t>(std::fmax(1, std::round(until / interval))));
}

} // namespace

bool TraceSampler::suits(const Scene& scene) {
    return scene.description().isSandbox &&
           balls::ballCount(scene.balls()) > static_cast<double>(TracedRun::mostBallsMarked);
}

TraceSampler::TraceSampler(const Scene& scene, double until, std::optional<BallId> followed)
    : Sampler(traceTicks(scene, until)), followed_(followed) {}

void TraceSampler::begin(const Sight& start) {
    followed_ = followedIn(start.world(), followed_);
}

void TraceSampler::sample(const Sight& now) {
    trace_.append(readingsOf(now.world(), *followed_));
}

Trace TraceSampler::traceUpTo(const balls::World& end) const {
    return trace_.upTo(readingsOf(end, followed_.value()));
}

} // namespace carom::measure
