#include "core/blocks/floating_engine.h"

#include "core/model/error.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace carom::blocks {
namespace {

std::optional<Number> numberIfFinite(double value) {
    return std::isfinite(value) ? std::optional<Number>(value) : std::nullopt;
}

} // namespace

FloatingEngine::FloatingEngine(const Setup& setup, double vSmall, double vBig)
    : setup_(setup), initialEnergy_(kineticEnergy(vSmall, vBig)) {}

double FloatingEngine::kineticEnergy(double vSmall, double vBig) const {
    return (setup_.small.mass.value() * vSmall * vSmall + setup_.big.mass.value() * vBig * vBig) /
           2;
}

double FloatingEngine::drift(const Look& now) const {
    const double scale = std::max(initialEnergy_, now.peakEnergy);
    const double energy = kineticEnergy(now.vSmall, now.vBig);
    return scale == 0 ? 0 : (energy + now.energyLost - initialEnergy_) / scale;
}

Frame FloatingEngine::frame() const {
    const Look now = look();
    State state{setup_.small, setup_.big, setup_.wall, now.gap};
    state.small.position = now.xSmall;
    state.small.velocity = now.vSmall;
    state.big.position = now.xSmall + now.gap + setup_.small.width.value();
    state.big.velocity = now.vBig;

    Frame frame{place(), {}, {}};
    Report& report = frame.report;
    report.collisions = frame.place.collisions;
    report.time = now.time;
    report.energyInitial = numberIfFinite(initialEnergy_);
    report.energyFinal = numberIfFinite(kineticEnergy(now.vSmall, now.vBig));
    report.energyLost = numberIfFinite(now.energyLost);
    report.energyDrift = numberIfFinite(drift(now));
    describe(report, state);
    frame.state = std::make_shared<const State>(std::move(state));
    return frame;
}

Readings FloatingEngine::readings(BallId /*followed*/) const {
    const Look now = look();
    return Observation<double>{now.time,
                               static_cast<double>(now.collisions),
                               now.energyLost,
                               drift(now),
                               setup_.small.mass.value(),
                               setup_.big.mass.value(),
                               setup_.small.width.value(),
                               now.xSmall,
                               now.gap,
                               now.vSmall,
                               now.vBig}
        .channelValues();
}

BlockCollision FloatingEngine::row(CollisionKind kind, double uSmall, double uBig,
                                   const Look& after) const {
    const double smallMass = setup_.small.mass.value();
    const double bigMass = setup_.big.mass.value();
    // The lighter block's change of velocity has the more digits.
    const double impulse = kind == CollisionKind::Wall || smallMass <= bigMass
                               ? smallMass * (after.vSmall - uSmall)
                               : bigMass * (after.vBig - uBig);
    return {.n = after.collisions,
            .time = after.time,
            .kind = kind,
            .xSmall = after.xSmall,
            .xBig = after.xSmall + after.gap + setup_.small.width.value(),
            .uSmall = uSmall,
            .uBig = uBig,
            .vSmall = after.vSmall,
            .vBig = after.vBig,
            .impulse = std::abs(impulse),
            .momentum = smallMass * after.vSmall + bigMass * after.vBig,
            .energy = kineticEnergy(after.vSmall, after.vBig)};
}

void FloatingEngine::checkTime(const Rational& time) const {
    // No block leaves faster than a few times the start's speeds.
    constexpr double speedMargin = 16;
    const double speed =
        std::abs(setup_.small.velocity.value()) + std::abs(setup_.big.velocity.value());
    if (!std::isfinite(nearestDouble(time) * speed * speedMargin))
        throw InputError(say("by {} s the blocks are outside the range of double "
                             "precision; the exact engine takes any time",
                             decimalText(time, 6)));
}

} // namespace carom::blocks
