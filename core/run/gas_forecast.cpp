#include "core/run/gas_forecast.h"

#include "core/balls/own_materials.h"
#include "core/scene/experiment_description.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

/// Collisions that give a rate to within a percent or so.
constexpr double enoughForARate = 50'000;
/// Far wider than a gas's noise, and far narrower than a burst of collisions.
constexpr double steadyWithin = 0.25;
/// Times the bound: so far past it that a steady rate is enough, whatever its trend.
constexpr double beyondDoubt = 5;
/// Times the bound: room for what the trend does not show yet.
constexpr double forecastMargin = 1.05;

/// A far heavier ball is a piston: it can pinch the others into a burst that looks steady for long.
constexpr double widestMassRatio = 1e4;

bool hasPiston(const balls::Setup& setup) {
    std::vector<double> masses;
    for (const balls::BallSetup& ball : setup.balls) {
        if (!ball.fixed)
            masses.push_back(ball.mass.value());
    }
    for (const balls::Fill& fill : setup.fills)
        masses.push_back(fill.mass.value());
    return !setup.pistons.empty() ||
           (!masses.empty() &&
            std::ranges::max(masses) > widestMassRatio * std::ranges::min(masses));
}

bool isHeated(const balls::Setup& setup) {
    const auto isThermal = [](const auto& wall) { return wall.temperature.has_value(); };
    return setup.thermostat.any() || std::ranges::any_of(setup.walls, isThermal) ||
           std::ranges::any_of(setup.arcs, isThermal);
}

bool keepsMoving(const Scene& scene) {
    if (!scene.description().isSandbox || scene.settings.engine == EngineKind::Naive)
        return false;
    const balls::Setup& setup = scene.balls();
    const Restitution& restitution = scene.settings.restitution;
    const auto takesEnergy = [](const balls::MaterialSetup& own) {
        return own.restitution && own.restitution->value() < 1;
    };
    return !hasFriction(setup) && !anyOwnMaterial(setup, takesEnergy) &&
           restitution.bodies.value() == 1 && restitution.walls.value() == 1 &&
           setup.box.edges != balls::Edges::Open && !setup.flock &&
           setup.forces.linearDrag.value() == 0 && setup.forces.quadraticDrag.value() == 0 &&
           !hasPiston(setup) && setup.links.empty() && setup.changes.empty() && !isHeated(setup);
}

} // namespace

GasForecast::GasForecast(const Scene& scene, double bound, double until)
    : keepsMoving_(keepsMoving(scene)), bound_(bound), until_(until) {}

std::optional<double> GasForecast::observe(double collisions, double time) {
    if (!keepsMoving_)
        return std::nullopt;
    if (!marks_.empty()) {
        const double watched = marks_.back().collisions - marks_.front().collisions;
        if (collisions < marks_.back().collisions + std::max(enoughForARate, watched) ||
            time == marks_.back().time)
            return std::nullopt;
    }
    marks_.push_back({collisions, time});
    if (marks_.size() < 3)
        return std::nullopt;

    const Mark& middle = marks_[marks_.size() - 2];
    const Mark& early = marks_[marks_.size() - 3];
    const double counted = collisions - middle.collisions;
    const double rate = counted / (time - middle.time);
    const double rateBefore = (middle.collisions - early.collisions) / (middle.time - early.time);
    // Counting noise could hide a trend of its own size.
    const double change = std::abs(rateBefore / rate - 1) + 1 / std::sqrt(counted);
    // The top of a burst is flat too, but far above the mean since the start.
    if (change > steadyWithin || rate * time > (1 + steadyWithin) * collisions)
        return std::nullopt;

    // At worst the rate goes on falling by that much, as in a gas that is still spreading.
    const double fall = change * (bound_ - collisions) / ((collisions - early.collisions) / 2);
    const double toCome = rate * (until_ - time);
    if (toCome > beyondDoubt * (bound_ - collisions) ||
        toCome * (1 - fall) > forecastMargin * (bound_ - collisions))
        return collisions + toCome;
    return std::nullopt;
}

} // namespace carom
