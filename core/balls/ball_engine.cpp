#include "core/balls/ball_engine.h"

#include "core/balls/census.h"

#include <fmt/format.h>

namespace carom::balls {
namespace {

/// A drift past this is pointed out.
constexpr double notableDrift = 0.01;

double meanTemperature(const World& world, double now) {
    return world.time == 0 || std::isnan(now) ? now : world.ledger.temperatureIntegral / world.time;
}

std::optional<double> ifFinite(double value) {
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// Why a run that goes on should not be trusted, and what to change. Empty if nothing is amiss.
Text warningOn(const Ledger& ledger, const Energies& energies, std::string_view engine) {
    if (ledger.jammedSince)
        return say("At t = {:.7g} s jammed balls collided endlessly, and were stopped. "
                   "Give them room, or lower the restitution.",
                   *ledger.jammedSince);
    if (ledger.fittingStep)
        return say("The time step is far too long for this scene. Set step.dt to {:.1g} s "
                   "or less.",
                   *ledger.fittingStep);
    const double peak = std::max(ledger.peakError, std::abs(energies.error));
    if (!(peak > notableDrift * energies.scale) || energies.scale == 0)
        return {};
    return say("The energy has drifted by up to {:.3g}%. {}", 100 * peak / energies.scale,
               engine == "naive" ? say("Choose a smaller naive.dt, or the auto engine.")
                                 : say("Choose a smaller step.dt."));
}

Text noteOn(const std::optional<Halt>& halt) {
    if (!halt)
        return {};
    return halt->crushing ? say("Piston {} halted at t = {:.7g} s, or it would have crushed what "
                                "is in its way.",
                                halt->piston, halt->time)
                          : say("Piston {} halted at t = {:.7g} s, at the end of the box.",
                                halt->piston, halt->time);
}

} // namespace

Frame BallEngine::frame() const {
    const auto now = std::make_shared<const World>(world());
    const Ledger& ledger = now->ledger;
    Status state = status();
    Frame frame{place(), {}, now, std::make_shared<const Census>(*now)};
    const Moments& moments = frame.census->moments;
    const Energies energies(moments, ledger, now->conditions.forces.gravity.value());
    Report& report = frame.report;
    report.engine = state.engine;
    report.outcome = state.outcome;
    report.explanation = std::move(state.explanation);
    if (state.outcome == Outcome::Time)
        for (const Text& note : {noteOn(ledger.halt), warningOn(ledger, energies, state.engine)})
            report.explanation.addSentences(note);
    report.capped = ledger.jammedSince || ledger.fittingStep;
    if (state.outcome != Outcome::Collapsed)
        report.collisions = frame.place.collisions;
    report.time = now->time;
    report.energyInitial = ifFinite(ledger.energyInitial);
    report.energyFinal = ifFinite(energies.kinetic + energies.potential);
    report.energyLost = ifFinite(ledger.lost.total());
    report.energyDrift = ifFinite(energies.drift());
    report.temperature =
        ifFinite(meanTemperature(*now, Gauge(*now, moments.count).temperature(moments)));
    report.pressure = ifFinite(meanPressure(*now));
    report.heatIn = ifFinite(0.0 - ledger.lost.heat);
    report.workIn = ifFinite(0.0 - ledger.lost.work);
    if (ledger.steps > 0)
        report.steps = ledger.steps;
    report.steppedTime = std::min(ledger.steppedTime, now->time); // its sum may round upward
    return frame;
}

std::vector<Channel> BallEngine::channels() const {
    return ballChannels();
}

Readings BallEngine::readings(BallId followed) const {
    return readingsOf(world(), followed);
}

} // namespace carom::balls
