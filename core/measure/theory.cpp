#include "core/measure/theory.h"

#include "core/balls/checks.h"

#include <array>
#include <numbers>

namespace carom::measure {
namespace {

constexpr std::size_t fewestInGas = 10;
/// The fit holds up to 0.88 discs in a square diameter.
constexpr double densestFluid = 0.88 * std::numbers::pi / 4;

} // namespace

bool isBare(const balls::World& world) {
    return world.walls.empty() && world.arcs.empty() && world.pistons.empty() &&
           world.links.empty() && std::ranges::none_of(world.balls, &balls::Ball::fixed);
}

std::optional<HardDiscs> HardDiscs::of(const balls::World& world) {
    const balls::Conditions& conditions = world.conditions;
    if (world.balls.size() < fewestInGas || world.box.edges == balls::Edges::Open ||
        !isBare(world) || balls::needsTimeSteps(conditions) ||
        conditions.forces.gravity.value() != Vec2{})
        return std::nullopt;
    const balls::Ball& first = world.balls.front();
    if (std::ranges::any_of(world.balls, [&](const balls::Ball& ball) {
            return ball.radius != first.radius || ball.mass != first.mass ||
                   ball.material != first.material;
        }))
        return std::nullopt;
    const Vec2 box = world.box.size();
    const HardDiscs gas{
        2 * first.radius, first.mass, static_cast<double>(world.balls.size()) / (box.x * box.y),
        first.material.restitution.value_or(conditions.restitution.bodies.value()) == 1 &&
            first.material.friction.value_or(conditions.friction.bodies.value()) == 0};
    return gas.areaFraction() <= densestFluid ? std::optional(gas) : std::nullopt;
}

double HardDiscs::areaFraction() const {
    return density * std::numbers::pi * diameter * diameter / 4;
}

double HardDiscs::compressibility() const {
    return 1 + 2 * areaFraction() * contactValue();
}

double HardDiscs::contactValue() const {
    // Z = 1 + 2 x + ..., in x = fraction / (1 − fraction).
    constexpr std::array<std::pair<int, double>, 13> terms{{{1, 2},
                                                            {2, 1.12801775},
                                                            {3, 0.00181895291},
                                                            {4, -0.0526134737},
                                                            {5, 0.0504951668},
                                                            {6, -0.0325433846},
                                                            {7, 0.0133946531},
                                                            {8, 0.00174265604},
                                                            {9, -0.00944632202},
                                                            {10, 0.00851111768},
                                                            {11, -0.0035963525},
                                                            {12, 0.000577345106},
                                                            {19, -1.06399127e-7}}};
    const double fraction = areaFraction();
    double sum = 0;
    for (const auto& [power, coefficient] : terms)
        sum += coefficient * std::pow(fraction / (1 - fraction), power - 1);
    return sum / (2 * (1 - fraction));
}

double HardDiscs::collisionRate(double temperature) const {
    return 2 * density * diameter * contactValue() *
           std::sqrt(std::numbers::pi * temperature / mass);
}

double HardDiscs::meanFreePath() const {
    return 1 / (2 * std::numbers::sqrt2 * density * diameter * contactValue());
}

double HardDiscs::diffusion(double temperature) const {
    return temperature / (mass * collisionRate(temperature));
}

MaxwellLaw::MaxwellLaw(const balls::World& world) {
    // Masses within about 2% are one species, which bounds the cost of the law's curve.
    constexpr double classesPerDoubling = 32;
    Species* species = nullptr;
    double lastMass = 0;
    for (const balls::Ball& ball : world.balls) {
        if (ball.fixed)
            continue;
        if (species == nullptr || ball.mass != lastMass)
            species = &species_[std::lround(std::log2(ball.mass) * classesPerDoubling)];
        lastMass = ball.mass;
        ++species->count;
        species->totalMass += ball.mass;
        ++count_;
    }
    if (world.conservesMomentum() && count_ > 0) {
        const balls::Moments moments = balls::momentsOf(world);
        inverseTotalMass_ = 1 / moments.mass;
        flow_ = moments.momentum * inverseTotalMass_;
    }
}

double MaxwellLaw::lightestMass() const {
    const Species& lightest = species_.begin()->second;
    return lightest.totalMass / lightest.count;
}

// Relative to the centre of a mass M, a velocity component's variance is T (1/m − 1/M), so that N
// balls have the energy (N − 1) T.
double MaxwellLaw::density(double temperature, double speed) const {
    double sum = 0;
    for (const auto& [massClass, species] : species_) {
        const double inverseVariance =
            1 / (temperature * (species.count / species.totalMass - inverseTotalMass_));
        if (!std::isfinite(inverseVariance)) // it is the centre of mass, to rounding
            continue;
        sum += species.count * inverseVariance * speed *
               std::exp(-inverseVariance * speed * speed / 2);
    }
    return sum / count_;
}

} // namespace carom::measure
