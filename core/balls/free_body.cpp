#include "core/balls/free_body.h"

#include "core/balls/forces/drag.h"
#include "core/balls/geometry.h"
#include "core/balls/links.h"
#include "core/balls/space.h"

namespace carom::balls {
namespace {

bool liesAgainstSomething(const Ball& ball, const World& world) {
    const double reach = 1.001 * ball.radius;
    const Space space(world);
    return space.wallAt(ball.position, reach) ||
           space.confined(ball.position, reach) != ball.position ||
           std::ranges::any_of(world.balls, [&](const Ball& other) {
               return other.id != ball.id &&
                      length(separation(world.box, ball.position, other.position)) <
                          reach + other.radius;
           });
}

} // namespace

Vec2 FreeBody::net() const {
    Vec2 sum = weight + drag;
    for (const ContactForce& contact : contacts)
        sum += contact.normal + contact.friction;
    for (const Vec2 pull : links)
        sum += pull;
    return sum;
}

FreeBody freeBodyOf(const Ball& ball, const World& world, const BallEngine& engine) {
    const Forces& forces = world.conditions.forces;
    FreeBody body{ball.id, forces.gravity.value() * ball.mass,
                  Drag<double>(forces).force(ball.velocity), engine.contactForces(ball.id)};
    for (const Link& link : world.links)
        if (const LinkEnds ends = endsOf(link, world);
            link.tension != 0 && (link.ball == ball.id || link.other == ball.id))
            body.links.push_back((ends.to - ends.from) * ((link.ball == ball.id ? 1 : -1) *
                                                          link.tension / ends.distance()));
    return body;
}

FreeBody freeBodyAtOutset(const Ball& ball, const World& world, const BallEngine& engine,
                          double step) {
    FreeBody body = freeBodyOf(ball, world, engine);
    if (!body.contacts.empty() || !liesAgainstSomething(ball, world))
        return body;
    constexpr double instant = 1e-6; // of a step
    constexpr int mostSlices = 50;   // a jam may have no end of collisions in that instant
    const Goal goal = Goal::atTime(Rational(world.time + instant * step));
    const std::unique_ptr<Engine> copy = engine.clone();
    for (int slice = 0; slice < mostSlices && copy->advance(goal, {}) == Stop::Budget; ++slice) {
    }
    body.contacts = dynamic_cast<const BallEngine&>(*copy).contactForces(ball.id);
    return body;
}

} // namespace carom::balls
