#include "core/balls/step/stepper.h"

#include "core/balls/step/fence.h"
#include "core/balls/step/flocking.h"
#include "core/balls/step/impacts.h"

#include <algorithm>
#include <cmath>

namespace carom::balls::step {
namespace {

// In the units of Slice::work.
constexpr std::int64_t substepWork = 100;
constexpr std::int64_t bodyWork = 6;
constexpr std::int64_t boidWork = 40;
constexpr std::int64_t linkWork = 2;
constexpr std::int64_t impactWork = 40;

/// Sums over the moving bodies.
struct Heat {
    double count = 0;
    double mass = 0;
    Vec2 momentum;
    double kinetic = 0;

    static Heat of(const Body& body) {
        const Vec2 momentum = body.state.velocity * body.mass;
        return {body.fixed() ? 0.0 : 1.0, body.mass, momentum,
                dot(momentum, body.state.velocity) / 2};
    }
    Heat& operator+=(const Heat& other) {
        return *this = {count + other.count, mass + other.mass, momentum + other.momentum,
                        kinetic + other.kinetic};
    }
    /// As the Ledger defines it.
    [[nodiscard]] double temperature(bool wraps) const {
        if (count == 0)
            return 0;
        return std::max(0.0, kinetic - (wraps ? dot(momentum, momentum) / (2 * mass) : 0)) / count;
    }
};

/// What the bodies' last legs come to.
struct Outturn {
    double taken = 0;    ///< J booked
    double absorbed = 0; ///< J that contacts really took, their errors included
    Heat heat;

    Outturn& operator+=(const Outturn& other) {
        taken += other.taken;
        absorbed += other.absorbed;
        heat += other.heat;
        return *this;
    }
};

/// How much of a pile's loads still applies. Loads that outlived their cause would throw it.
double shareOfLoads(const Forces& before, const Forces& after) {
    if (before == after)
        return 1;
    const Vec2 gravity = before.gravity.value();
    return gravity == Vec2{}
               ? 0
               : std::clamp(dot(gravity, after.gravity.value()) / dot(gravity, gravity), 0.0, 1.0);
}

} // namespace

Stepper::Stepper(const World& world, double dt)
    : dt_(dt), stage_(world), air_(world.conditions.forces), gauge_(world),
      liftCredit_(std::max(0.0, world.ledger.lost.total())) {
    load(world);
}

void Stepper::load(const World& world) {
    const double loadShare = shareOfLoads(base_.conditions.forces, world.conditions.forces);
    base_ = {world.time, world.collisions, world.box,    world.conditions,
             {},         world.walls,      world.nextId, world.ledger};
    stage_ = Stage(world);
    gauge_ = Gauge(world);
    air_ = Air(world.conditions.forces);

    // Balls that stay keep their order, which is nearly sorted. New ones follow.
    std::vector<Body> bodies;
    bodies.reserve(world.balls.size());
    std::vector<bool> known(world.balls.size());
    const auto take = [&](const Ball& ball) -> Body& {
        const State state{ball.position, ball.fixed ? Vec2{} : ball.velocity};
        const auto rank = static_cast<std::uint32_t>(&ball - world.balls.data());
        known[rank] = true;
        return bodies.emplace_back(
            Body{state, {}, ball.radius, ball.fixed ? 0 : ball.mass, ball.id, rank});
    };
    std::vector<std::uint32_t> newIndex(bodies_.size(), Links::gone);
    for (std::size_t old = 0; old < bodies_.size(); ++old) {
        const Ball* ball = world.find(bodies_[old].id);
        if (ball == nullptr)
            continue;
        newIndex[old] = static_cast<std::uint32_t>(bodies.size());
        Body& body = take(*ball);
        // One that the user has moved has left its supports behind.
        if (loadShare > 0 && !ball->fixed &&
            length(ball->position - bodies_[old].state.position) < ball->radius)
            body.supports = computed_ ? supports_[old] : bodies_[old].supports;
        body.slide = bodies_[old].slide;
    }
    pegs_.clear();
    for (std::size_t index = 0; index < world.balls.size(); ++index) {
        if (!known[index])
            take(world.balls[index]);
        if (world.balls[index].fixed)
            pegs_.push_back(world.balls[index]);
    }
    bodies_ = std::move(bodies);
    links_.carryOver(newIndex, loadShare);
    strips_ = Strips(bodies_.size());
    pacing_ = Pacing(bodies_, stage_, dt_);
    temperature_ = bodies_.size() > pegs_.size() ? temperature(world) : 0;
    computed_ = false;
    impacts_.clear();
}

State Stepper::flightOf(std::uint32_t body, double span) const {
    const Body& ball = bodies_[body];
    if (ball.fixed())
        return ball.state;
    const Vec2 acceleration = stage_.gravity + (steering_.empty() ? Vec2{} : steering_[body]);
    return air_.drags() ? air_.flight(ball.state, ball.mass, acceleration, span)
                        : Leg{ball.state, acceleration}.at(span);
}

Leg Stepper::firstLegOf(std::uint32_t body) const {
    const Body& ball = bodies_[body];
    return {{ball.state.position, ball.state.velocity + motions_[body].kick},
            ball.fixed()        ? Vec2{}
            : ball.supports > 0 ? ball.slide
                                : stage_.gravity};
}

void Stepper::launch(std::uint32_t body, double span) {
    const Body& ball = bodies_[body];
    Motion& motion = motions_[body];
    const State end = flightOf(body, span);
    motion = {{}, end, {}, length(end.velocity - ball.state.velocity)};
    if (ball.supports > 0)
        motion.hold(ball.radius, span);
    else if (steered() && !ball.fixed())
        motion.kick =
            (motion.end.position - Leg{ball.state, stage_.gravity}.at(span).position) / span;
    motion.leg = firstLegOf(body);
    supports_[body] = 0;
}

void Stepper::land(std::uint32_t body, bool cutShort) {
    Motion& motion = motions_[body];
    if (motion.impacts == 0) {
        if (cutShort)
            motion.end = flightOf(body, span_);
        return;
    }
    motion.end = Leg{motion.leg.start, stage_.gravity, motion.leg.since}.at(span_);
    if (!steered())
        return;
    // The kick stood for the first half of the drag and the steering. This is the rest.
    const Body& ball = bodies_[body];
    const double rest = ball.supports > 0 ? span_ - motion.leg.since : span_ / 2;
    motion.end.velocity =
        air_.flight(motion.end, ball.mass, steering_.empty() ? Vec2{} : steering_[body], rest)
            .velocity;
    motion.course = Course::Smooth;
}

std::optional<std::int64_t> Stepper::compute(double boundary) {
    const double remaining = boundary - base_.time;
    const Pacing::Plan plan = pacing_.plan(remaining, bodies_, links_, stage_, air_);
    base_.ledger.wrappedMoment += plan.wrappedMoment;
    if (!std::isfinite(plan.travel))
        return std::nullopt;
    steering_.clear();
    if (base_.conditions.flock)
        steering_ = steeringOf(bodies_, *base_.conditions.flock, stage_, plan.span);
    motions_.resize(bodies_.size());
    supports_.resize(bodies_.size());
    forEachBody(strips_, [&](std::uint32_t body) { launch(body, plan.span); });

    Substep substep{stage_, air_,      strips_,   bodies_,   motions_,
                    links_, plan.span, steered(), steering_, work()};
    const bool leashed = takeImpacts(substep, pacing_.shortestSpan(), impacts_);
    span_ = substep.span;
    endTime_ = span_ == remaining
                   ? boundary
                   : std::clamp(base_.time + span_, std::nextafter(base_.time, boundary), boundary);
    const int held = sumOverBodies(strips_, [&](std::uint32_t body) {
        land(body, span_ < plan.span);
        return motions_[body].held ? 1 : 0;
    });

    contacts_ = {};
    if (held > 0) {
        const double lift = steered() ? Bounds::endless : liftCredit_;
        contacts_ =
            solveContacts(substep, {plan.travel, lift, span_ / dt_}, room_.value, supports_);
    }
    if (held > 0 || steered())
        fenceIn(substep);

    overrun_ = plan.crowded || substep.exhausted;
    free_ = held == 0 && leashed;
    computed_ = true;
    return substepWork + plan.work + contacts_.work + bodyWork * std::ssize(bodies_) +
           boidWork * std::ssize(steering_) + linkWork * links_.size() +
           impactWork * std::ssize(impacts_);
}

void Stepper::commit(bool endsStep) {
    const auto [taken, absorbed, heat] = sumOverBodies(strips_, [&](std::uint32_t index) {
        Body& body = bodies_[index];
        const Motion& motion = motions_[index];
        const State& origin = originOf(body, motion);
        const double booked = workOnLeg(index, motion.leg, origin, motion.end, span_, true);
        const double gone =
            motion.course == Course::Free
                ? 0
                : work().absorbed(body.mass, origin, motion.end, span_ - motion.leg.since);
        const bool sliding = motion.course == Course::Smooth && motion.impacts == 0;
        body.slide = sliding ? (motion.end.velocity - body.state.velocity) / span_ : Vec2{};
        body.supports = supports_[index];
        body.noise =
            std::max(motion.impacts == 0 ? body.noise : 0, motion.held ? contacts_.noise : 0);
        body.state = motion.end;
        return Outturn{booked, gone, Heat::of(body)};
    });
    Takings takings{taken, contacts_.pressure};
    for (const Impact& impact : impacts_)
        takings += impact.takings;

    Ledger& ledger = base_.ledger;
    const double temperature =
        gauge_.temperature(Moments{heat.count, heat.mass, 0, {}, heat.momentum, heat.kinetic});
    ledger.lost.impacts += takings.energy;
    ledger.pressureIntegral += takings.pressure;
    ledger.peakKinetic = std::max(ledger.peakKinetic, heat.kinetic);
    if (overrun_ && !ledger.jammedSince)
        ledger.jammedSince = base_.time;
    ledger.steps += endsStep ? 1 : 0;
    bookTime(ledger, span_, temperature);
    temperature_ = temperature;
    liftCredit_ = std::max(0.0, liftCredit_ + (takings.energy - taken) + absorbed);
    base_.time = endTime_;
    base_.collisions += impacts_.size();
    impacts_.clear();
    computed_ = false;
}

double Stepper::timeOfImpact(std::size_t index) const {
    return std::clamp(base_.time + impacts_[index].row.time, std::nextafter(base_.time, endTime_),
                      endTime_);
}

BallCollision Stepper::rowOfImpact(std::size_t index) const {
    BallCollision row = impacts_[index].row;
    row.n = base_.collisions + index + 1;
    row.time = timeOfImpact(index);
    return row;
}

std::size_t Stepper::bytes() const {
    return sizeof(Stepper) + links_.bytes() + bodies_.size() * sizeof(Body) +
           motions_.size() * (sizeof(Motion) + sizeof(std::uint32_t)) +
           steering_.size() * sizeof(Vec2) + impacts_.size() * sizeof(Impact) +
           pegs_.size() * sizeof(Ball) + 2 * base_.walls.size() * sizeof(Wall);
}

} // namespace carom::balls::step
