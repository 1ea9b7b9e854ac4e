#include "core/balls/ball_engine.h"

#include <fmt/format.h>

#include <limits>

namespace carom::balls {
namespace {

constexpr double undefined = std::numeric_limits<double>::quiet_NaN();

double meanPressure(const World& world) {
    return world.box.edges == Edges::Open || world.time == 0
               ? undefined
               : world.ledger.pressureIntegral / world.time;
}

double meanTemperature(const World& world, double now) {
    return world.time == 0 || std::isnan(now) ? now : world.ledger.temperatureIntegral / world.time;
}

std::optional<double> ifFinite(double value) {
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace

Frame BallEngine::frame() const {
    const auto now = std::make_shared<const World>(world());
    Status state = status();
    Frame frame{place(), {}, now};
    const Totals totals = totalsOf(*now);
    Report& report = frame.report;
    report.engine = state.engine;
    report.outcome = state.outcome;
    report.explanation = std::move(state.explanation);
    if (report.explanation.empty() && now->ledger.overrunSince)
        report.explanation =
            fmt::format("At t = {:.7g} s the collisions came too fast for the step engine, as in a "
                        "jam, and some "
                        "were missed or taken as lasting contact. A smaller step.dt follows more.",
                        *now->ledger.overrunSince);
    if (state.outcome != Outcome::Collapsed)
        report.collisions = frame.place.collisions;
    report.time = now->time;
    report.energyInitial = ifFinite(now->ledger.energyInitial);
    report.energyFinal = ifFinite(totals.kinetic + totals.potential);
    report.energyLost = ifFinite(now->ledger.energyLost);
    report.energyDrift = ifFinite(totals.energyDrift);
    report.temperature = ifFinite(meanTemperature(*now, totals.temperature));
    report.pressure = ifFinite(meanPressure(*now));
    if (now->ledger.steps > 0)
        report.steps = now->ledger.steps;
    return frame;
}

std::vector<Channel> BallEngine::channels() const {
    std::vector<Channel> all = commonChannels();
    all.insert(all.end(), {{"energy", "Total energy", "J"},
                           {"momentum_x", "Total momentum, x", "kg·m/s"},
                           {"momentum_y", "Total momentum, y", "kg·m/s"},
                           {"temperature", "Temperature", "J"},
                           {"pressure", "Mean pressure", "N/m"},
                           {"balls", "Moving balls", ""},
                           {"x", "Ball's x", "m"},
                           {"y", "Ball's y", "m"},
                           {"vx", "Ball's vx", "m/s"},
                           {"vy", "Ball's vy", "m/s"}});
    return all;
}

Readings BallEngine::readings(BallId followed) const {
    return readingsOf(world(), followed);
}

Readings readingsOf(const World& now, BallId followed) {
    const Totals totals = totalsOf(now);
    const Ball* found = now.find(followed);
    const Ball ball =
        found != nullptr ? *found : Ball{{undefined, undefined}, {undefined, undefined}};
    return {now.time,
            static_cast<double>(now.collisions),
            totals.kinetic,
            totals.potential,
            now.ledger.energyLost,
            totals.energyDrift,
            totals.kinetic + totals.potential,
            totals.momentum.x,
            totals.momentum.y,
            totals.temperature,
            meanPressure(now),
            static_cast<double>(totals.moving),
            ball.position.x,
            ball.position.y,
            ball.velocity.x,
            ball.velocity.y};
}

} // namespace carom::balls
