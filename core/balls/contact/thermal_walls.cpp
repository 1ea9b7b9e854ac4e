#include "core/balls/contact/thermal_walls.h"

#include "core/balls/random.h"

namespace carom::balls {
namespace {

std::uint64_t seedOf(const World& world) {
    return static_cast<std::uint64_t>(world.conditions.thermostat.seed.value());
}

/// A seed again, so that a saved moment can go on from it. The stride is odd, and 2^53 / √2.
std::uint64_t seedAfter(std::uint64_t seed, std::uint64_t collisions) {
    constexpr std::uint64_t stride = 0x16A09E667F3BCDU;
    return (seed + collisions * stride) % static_cast<std::uint64_t>(largestSeed);
}

} // namespace

bool hasThermalWalls(const World& world) {
    const auto isThermal = [](const auto& wall) { return wall.temperature.has_value(); };
    return world.conditions.thermostat.any() || std::ranges::any_of(world.walls, isThermal) ||
           std::ranges::any_of(world.arcs, isThermal);
}

Number seedToGoOn(const World& world) {
    return world.collisions == 0 ? world.conditions.thermostat.seed
                                 : static_cast<double>(seedAfter(seedOf(world), world.collisions));
}

ThermalWalls::ThermalWalls(const World& world, const Surfaces& surfaces) : seed_(seedOf(world)) {
    if (!hasThermalWalls(world))
        return;
    std::vector<std::optional<double>> temperatures(surfaces.count());
    for (std::uint32_t index = 0; index < surfaces.count(); ++index) {
        using Kind = Surfaces::Source::Kind;
        const Surfaces::Source& source = surfaces.sourceOf({index});
        if (source.kind == Kind::Side)
            temperatures[index] = world.conditions.thermostat.ofSide(source.id);
        else if (source.kind == Kind::Wall)
            temperatures[index] = world.walls.find(source.id)->temperature;
        else if (source.kind == Kind::Arc)
            temperatures[index] = world.arcs.find(source.id)->temperature;
    }
    temperatures_ = std::make_shared<const decltype(temperatures)>(std::move(temperatures));
}

Impact<double> ThermalWalls::reemit(Surface surface, Vec2 normal, const Collider<double>& ball,
                                    std::uint64_t collision) const {
    Random random(seedAfter(seed_, collision));
    const Vec2 tangent{-normal.y, normal.x};
    const double outward = length(Vec2{random.normal(), random.normal()});
    const Vec2 velocity = (normal * outward + tangent * random.normal()) *
                          std::sqrt(*temperatureOf(surface) / ball.mass);
    const Vec2 impulse = (velocity - ball.velocity) * ball.mass;

    Impact<double> impact{ball, {}};
    impact.a.velocity = velocity;
    impact.closingSpeed = -dot(ball.velocity, normal);
    impact.impulse = dot(impulse, normal);
    impact.impulseTangential = dot(impulse, tangent);
    impact.heat = dot(impulse, velocity + ball.velocity) / 2;
    return impact;
}

} // namespace carom::balls
