#include "core/balls/nouns.h"
// The Simulation's events of pistons.
#include "core/balls/event/simulation.h"

#include <fmt/format.h>

namespace carom::balls::event {
namespace {

using Plan = Schedule::PistonPlan;

/// A piston that bounces on the end of the box is at rest once it hops no higher than a ball of
/// this share of the box would.
constexpr double pistonRadiusShare = 0.01;

/// How something meets a piston's face.
struct Approach {
    double speed;    ///< m/s
    double pressing; ///< m/s²

    Approach(const AxialMotion& piston, Pistons::Side face, const AxialMotion& other, double time) {
        const AxialMotion::State lower = (face == Pistons::Upper ? piston : other).at(time);
        const AxialMotion::State upper = (face == Pistons::Upper ? other : piston).at(time);
        speed = closingSpeedOf(lower, upper);
        pressing = lower.acceleration - upper.acceleration;
    }
};

} // namespace

bool Simulation::isPistonHit(const Schedule::Event& event) const {
    const Plan plan = schedule_.planOf(event.target);
    const Pistons& pistons = schedule_.pistons();
    return plan.meets == Plan::Ball &&
           Approach(pistons.motionOf(event.target), *plan.face,
                    schedule_.axialMotionOf(event.slot, pistons[event.target].axis), event.time)
                   .speed > 0;
}

void Simulation::takePiston(CollisionRows* rows) {
    const std::size_t piston = next_.event.target;
    const Plan plan = schedule_.planOf(piston);
    Pistons& pistons = schedule_.pistons();
    if (plan.meets == Plan::Ball)
        hitPiston(piston, *plan.face, rows);
    else if (plan.meets == Plan::Neighbour)
        meetNeighbour(piston, *plan.face);
    else if (plan.meets == Plan::Limit)
        pistons.take({plan.when, piston, plan.face}, accounts_.ledger());
    for (std::size_t other = 0; other < pistons.size(); ++other)
        if (other == piston ||
            (plan.meets != Plan::Nothing && pistons[other].axis == pistons[piston].axis))
            schedule_.predictPiston(other, now_);
}

void Simulation::hitPiston(std::size_t piston, Pistons::Side face, CollisionRows* rows) {
    Pistons& pistons = schedule_.pistons();
    const Slot slot = next_.event.slot;
    Body& body = schedule_.bodies()[slot];
    const double flightTime = now_ - body.time;
    body.turn(body.at(now_, schedule_.gravity()), now_);
    const Piston& start = pistons[piston];
    const ContactLaw law = materials_.between(body.rank, start);

    if (next_.collision) {
        const Vec2 normal = pistons.normalOf(piston, face);
        const AxialMotion::State state = pistons.motionOf(piston).at(now_);
        const Collider<double> before = colliderOf(body);
        const Collider<double> other{directionOf(start.axis) * state.velocity,
                                     start.mass.value_or(0)};
        const Impact impact = start.mass ? collide<double>(-normal, before, other, law)
                                         : collideWithDrive(normal, before, other.velocity, law);
        const double spun = deflect(body, impact.a);
        const double velocity = componentOf(impact.b.velocity, start.axis);
        if (start.mass)
            pistons.deflect(piston, now_, state.place, velocity);
        ++collisions_;
        accounts_.setPerimeter(pistons.wettedPerimeter(now_));
        accounts_.bookPiston(now_, impact, normal, spun, other.mass, state.velocity, velocity);
        if (const auto driver =
                pistons.bookHit(piston, face, now_, impact,
                                impact.closingSpeed * flightTime / body.radius, accounts_.ledger()))
            pistons.halt(*driver, now_, accounts_.ledger());
        watch(body, {.closingSpeed = impact.closingSpeed,
                     .flightTime = flightTime,
                     .damping = impact.damping(),
                     .surface = Surface{surfaces().count() + static_cast<std::uint32_t>(piston)}});
        if (rows != nullptr)
            rows->emplace_back(
                described({collisions_, time_, CollisionKind::Piston, scenery_.idOf(body.rank),
                           start.id, body.flight.position - normal * body.radius},
                          before, other, impact, body.radius, body.radius));
    }
    const Approach after(pistons.motionOf(piston), face, schedule_.axialMotionOf(slot, start.axis),
                         now_);
    if (timeToRest(body, -after.speed, after.pressing, law.restitution) && !ending_)
        endInContact(say("Ball {}", scenery_.idOf(body.rank)), nameOne("piston", start.id));
    schedule_.predict(slot, now_);
}

void Simulation::meetNeighbour(std::size_t piston, Pistons::Side face) {
    Pistons& pistons = schedule_.pistons();
    const std::size_t neighbour = pistons.neighbourOf(piston, face);
    const bool bothFree = neighbour != Pistons::boxEnd && pistons[neighbour].mass;
    const AxialMotion::State own = pistons.motionOf(piston).at(now_);
    const AxialMotion::State theirs = pistons.motionBeside(piston, face).at(now_);
    const ContactLaw law = materials_.betweenPistons();
    const auto approach = [&] {
        return Approach(pistons.motionOf(piston), face, pistons.motionBeside(piston, face), now_);
    };
    if (approach().speed > 0) {
        const Vec2 line{face == Pistons::Upper ? 1.0 : -1.0, 0};
        const Collider<double> a{{own.velocity, 0}, *pistons[piston].mass};
        const Impact impact =
            bothFree
                ? collide<double>(line, a,
                                  Collider<double>{{theirs.velocity, 0}, *pistons[neighbour].mass},
                                  law)
                : collideWithDrive(-line, a, {theirs.velocity, 0}, law);
        pistons.deflect(piston, now_, theirs.place, impact.a.velocity.x);
        if (bothFree)
            pistons.deflect(neighbour, now_, theirs.place, impact.b.velocity.x);
        accounts_.ledger().lost += impact.losses();
        accounts_.bookPeak(
            0.5 * a.mass *
            std::max(own.velocity * own.velocity, dot(impact.a.velocity, impact.a.velocity)));
    }
    const double size = componentOf(surfaces().boxSize(), pistons[piston].axis);
    const Body standIn{.flight = {{size, 0}, {}}, .radius = pistonRadiusShare * size};
    if (timeToRest(standIn, -approach().speed, approach().pressing, law.restitution))
        endInContact(say("Piston {}", pistons[piston].id),
                     neighbour == Pistons::boxEnd ? say("the end of the box") : say("another"));
}

} // namespace carom::balls::event
