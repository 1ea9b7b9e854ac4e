#include "core/balls/contact/materials.h"

namespace carom::balls {
namespace {

/// Whether `test` holds for the material of any body.
template <class Test>
bool anyMaterial(const World& world, std::span<const Ball> balls, Test test) {
    const auto holds = [&](const auto& body) { return test(body.material); };
    return std::ranges::any_of(balls, holds) || std::ranges::any_of(world.walls, holds) ||
           std::ranges::any_of(world.arcs, holds) ||
           std::ranges::any_of(world.box.sides, [&](const MaterialSetup& side) {
               return test(computedMaterial(side));
           });
}

} // namespace

bool isRough(const World& world, std::span<const Ball> balls) {
    const Friction& friction = world.conditions.friction;
    return friction.bodies.value() > 0 || friction.walls.value() > 0 ||
           friction.rolling.value() > 0 || anyMaterial(world, balls, [](const Material& own) {
               return own.friction.value_or(0) > 0;
           });
}

bool isRough(const World& world) {
    return isRough(world, world.balls);
}

bool isInelastic(const World& world) {
    const Restitution& restitution = world.conditions.restitution;
    return restitution.bodies.value() < 1 || restitution.walls.value() < 1 ||
           anyMaterial(
               world, world.balls,
               [](const Material& own) { return own.restitution.value_or(1) < 1; });
}

Materials::Materials(const World& world, const Surfaces& surfaces) {
    const Restitution& restitution = world.conditions.restitution;
    const Friction& friction = world.conditions.friction;
    pair_ = {restitution.bodies.value(), friction.bodies.value(), restitution.tangential.value(),
             friction.rolling.value()};
    wall_ = {restitution.walls.value(), friction.walls.value(), pair_.tangential, pair_.rolling};
    if (!anyMaterial(world, world.balls, [](const Material& own) { return own != Material{}; }))
        return;
    Own own;
    for (const Ball& ball : world.balls)
        own.balls.push_back(ball.material);
    for (std::uint32_t index = 0; index < surfaces.count(); ++index)
        own.surfaces.push_back(surfaces.sourceOf({index}).material);
    own_ = std::make_shared<const Own>(std::move(own));
}

ContactLaw Materials::mixed(ContactLaw scene, const Material& a, const Material& b) {
    const auto choose = [](std::optional<double> one, std::optional<double> other, double general) {
        return one || other ? std::min(one.value_or(never), other.value_or(never)) : general;
    };
    scene.restitution = choose(a.restitution, b.restitution, scene.restitution);
    scene.friction = choose(a.friction, b.friction, scene.friction);
    return scene;
}

} // namespace carom::balls
